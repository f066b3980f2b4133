import { html, nothing, type TemplateResult } from 'lit';
import { addDays } from '../../../puzzle/daily.js';
import { focusTarget } from '../../shell/focus.js';
import { action, buttonView } from '../../ui/controls.js';
import { arrowKeys, handleKeys } from '../../ui/keys.js';
import type { DailyMode } from '../daily/mode.js';
import { type Played, tallyOf } from '../daily/totals.js';
import type { RecordWords } from './strings.js';

/** Best first. A day has the mark of its best puzzle. */
const MARKS = {
  daySolved: '✓',
  dayLate: '(✓)',
  dayGivenUp: '×',
  dayBegun: '…',
  dayMissed: '–',
  dayOpen: '',
};

type DayState = keyof typeof MARKS;

const STATES = Object.keys(MARKS) as DayState[];

const stateOf = ({ progress: { solved, isLate, gaveUp } }: Played): DayState =>
  solved ? (isLate ? 'dayLate' : 'daySolved') : gaveUp ? 'dayGivenUp' : 'dayBegun';

export interface Calendar {
  /** The day that the keys have reached. Its month is the one that is shown. */
  readonly cursor: string;
  moveTo(day: string): void;
  /** Absent if the page keeps the reader to one day. */
  readonly open?: (day: string) => void;
}

const A_MONDAY = '2024-01-01';

const daysFrom = (first: string, length: number) =>
  Array.from({ length }, (_, index) => addDays(first, index));

export function calendarView(
  mode: DailyMode,
  words: RecordWords,
  calendar: Calendar,
): TemplateResult {
  const { series, log, host } = mode;
  const { cursor, moveTo, open } = calendar;
  const month = cursor.slice(0, 7);
  const days = daysFrom(`${month}-01`, 31).filter((day) => day.startsWith(month));
  const { played } = tallyOf(log, month);
  const formatter = (options: Intl.DateTimeFormatOptions) => {
    const format = new Intl.DateTimeFormat(host.language.tag, {
      ...options,
      timeZone: 'UTC',
    });
    return (day: string) => format.format(new Date(day));
  };
  const [monthName, weekday, dayName] = [
    formatter({ month: 'long', year: 'numeric' }),
    formatter({ weekday: 'narrow' }),
    formatter({ dateStyle: 'long' }),
  ];

  function dayView(day: string): TemplateResult {
    const number = Number(day.slice(8));
    if (!series.has(day)) return html`<span class="no-puzzle" .textContent=${number}></span>`;
    const states = played.filter(({ date }) => date === day).map(stateOf);
    const state =
      STATES.find((each) => states.includes(each)) ??
      (day < series.current ? 'dayMissed' : 'dayOpen');
    return html`<button
      class=${state}
      data-key=${day}
      aria-label="${dayName(day)}, ${words(state)}"
      aria-current=${day === mode.day.date ? 'date' : nothing}
      aria-disabled=${!open || nothing}
      tabindex=${day === cursor ? 0 : -1}
      @click=${() => open?.(day)}
    >
      <span .textContent=${number}></span><b .textContent=${MARKS[state]}></b>
    </button>`;
  }

  const monthButton = (name: 'monthBefore' | 'monthAfter', date: string) =>
    buttonView(action(words, name, () => moveTo(date), { disabled: !series.has(date) }));
  const step = (columns: number, rows: number) => {
    const puzzles = columns - rows * (series.isWeekly ? 1 : 7);
    if (!Number.isFinite(puzzles) || !series.has(series.dateAfter(cursor, puzzles))) return;
    moveTo(series.dateAfter(cursor, puzzles));
    host.focus('days');
  };
  const blanks = (new Date(days[0]).getUTCDay() + 6) % 7;
  return html`<div class="calendar">
    <div class="bar">
      <b aria-live="polite" .textContent=${monthName(cursor)}></b>
      ${monthButton('monthBefore', series.dateOn(addDays(days[0], -1)))}
      ${monthButton('monthAfter', series.dateAfter(series.dateOn(days[days.length - 1])))}
    </div>
    <div
      class="days"
      ${focusTarget('days')}
      @keydown=${(event: KeyboardEvent) => handleKeys(event, arrowKeys(step))}
    >
      ${daysFrom(A_MONDAY, 7).map((day) => html`<small aria-hidden="true" .textContent=${weekday(day)}></small>`)}
      ${Array.from({ length: blanks }, () => html`<span></span>`)} ${days.map(dayView)}
    </div>
    <p class="legend" aria-hidden="true">
      ${STATES.slice(0, -1).map((state) => html`<span .textContent=${`${MARKS[state]} ${words(state)}`}></span>`)}
    </p>
  </div>`;
}
