import { html, type TemplateResult } from 'lit';
import { sentences } from '../../../draw/phrases.js';
import { daysBetween, today } from '../../../puzzle/daily.js';
import type { Host } from '../../shell/host.js';
import { action, buttonView } from '../../ui/controls.js';
import { twoUnits } from '../solving/ending.js';
import { MINUTE_MS } from '../today.js';
import type { Day, Series } from './series.js';
import { DAILY_STRINGS, type DailyWords } from './strings.js';

/** The puzzle's title and number, and the way to other days. */
export function dayView(
  host: Host,
  series: Series,
  date: string,
  goTo: (day: string) => void,
): TemplateResult {
  const words = host.wordsFor(DAILY_STRINGS);
  const { caption } = host.settings;
  const number = series.numberOf(date);
  const title = caption
    ? html`<b
        class="own-title"
        dir="auto"
        lang=${host.pageLanguage}
        .textContent=${sentences(caption, number ? `·\u00a0${number}` : '')}
      ></b>`
    : html`<b .textContent=${number ? words('puzzleNumber', { number }) : words('puzzle')}></b>`;
  return html`<div class="bar">
    ${title} ${host.offers('day') ? pickerView(words, series, date, goTo) : ''}
  </div>`;
}

function pickerView(
  words: DailyWords,
  series: Series,
  date: string,
  goTo: (day: string) => void,
): TemplateResult {
  const { earliest, latest, isWeekly } = series;
  const stepView = (name: 'dayBefore' | 'dayAfter', label: string, wanted: string) =>
    buttonView(action(words, name, () => goTo(wanted), { label, disabled: !series.has(wanted) }));
  const onChange = ({ target }: Event) => {
    const { value, validity } = target as HTMLInputElement;
    if (validity.valid) goTo(value);
  };
  // While a date is typed it passes through impossible ones, so only leaving the box resets it.
  const onBlur = ({ target }: Event) => ((target as HTMLInputElement).value = date);
  return html`${stepView('dayBefore', words(isWeekly ? 'weekBefore' : 'dayBefore'), series.dateAfter(date, -1))}
    <input
      type="date"
      aria-label=${words('day')}
      min=${earliest}
      max=${[latest, today()].sort()[1]}
      .value=${date}
      required
      @change=${onChange}
      @blur=${onBlur}
      @keydown=${(event: KeyboardEvent) => event.key === 'Enter' && onBlur(event)}
    />
    ${stepView('dayAfter', words(isWeekly ? 'weekAfter' : 'dayAfter'), series.dateAfter(date))}`;
}

/** What a shared result calls the puzzle. */
export function titleOf(host: Host, series: Series, { date, difficulty }: Day): string {
  const words = host.wordsFor(DAILY_STRINGS);
  const title = host.settings.caption;
  const number = series.numberOf(date);
  const key = title
    ? 'ownTitle'
    : !number
      ? 'datedTitle'
      : series.isWeekly
        ? 'weeklyTitle'
        : 'dailyTitle';
  return words(key, { title, number: number ?? date, date, difficulty: words(difficulty) });
}

/** Until the reader's own midnight, which on a day when clocks change is not 24 hours after the last. */
export function countdownTo(words: DailyWords, date: string): string {
  const days = daysBetween(today(), date);
  const minutes = Math.ceil((Date.parse(`${date}T00:00`) - Date.now()) / MINUTE_MS);
  const time =
    days > 1
      ? words('days', { count: days })
      : twoUnits(words, Math.max(minutes, 0), 'hours', 'minutes');
  return words('nextPuzzleIn', { time });
}
