import { html, type TemplateResult } from 'lit';
import { sentences } from '../../../draw/phrases.js';
import { today } from '../../../puzzle/daily.js';
import type { Host } from '../../shell/host.js';
import { action, buttonView } from '../../ui/controls.js';
import type { Series } from './series.js';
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
