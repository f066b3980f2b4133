import { html, nothing, type TemplateResult } from 'lit';
import { addDays } from '../../../puzzle/dates.js';
import { focusTarget } from '../../shell/focus.js';
import type { Host } from '../../shell/host.js';
import { type Progress, puzzleStandingOf } from '../../storage/progress.js';
import { action, actionView } from '../../ui/controls.js';
import { arrowKeys, handleKeys } from '../../ui/keys.js';
import { RESULT_STRINGS } from './strings.js';
import type { ReaderRecord } from './totals.js';

const MARKS = {
  daySolved: '✓',
  dayLate: '(✓)',
  dayGivenUp: '×',
  dayBegun: '…',
  dayMissed: '–',
  dayOpen: '',
};

const DAY_STATES = {
  solved: 'daySolved',
  late: 'dayLate',
  'gave-up': 'dayGivenUp',
  begun: 'dayBegun',
} as const;

interface Calendar {
  /** The day that the keys have reached. Its month is the one that is shown. */
  readonly cursor: string;
  /** The date of the puzzle on the board. */
  readonly shown?: string;
  /** Days before the reader's first visit are not shown as missed. */
  readonly firstVisit: string;
  /** The progress in the puzzle with that day's best result. */
  progressOn(day: string): Progress | undefined;
  moveTo(day: string): void;
  /** Absent if the page keeps the reader to one day. */
  readonly open?: (day: string) => void;
}

const A_MONDAY = '2024-01-01';

const daysFrom = (first: string, length: number) =>
  Array.from({ length }, (_, index) => addDays(first, index));

export function calendarView(
  host: Host,
  { timetable, newest }: ReaderRecord,
  { cursor, shown, firstVisit, progressOn, moveTo, open }: Calendar,
): TemplateResult {
  const words = host.wordsFor(RESULT_STRINGS);
  const month = cursor.slice(0, 7);
  const days = daysFrom(`${month}-01`, 31).filter((day) => day.startsWith(month));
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
    if (!timetable.has(day)) return html`<span class="no-puzzle" .textContent=${number}></span>`;
    const progress = progressOn(day);
    const isMissed = day > firstVisit && day < newest;
    const state = progress
      ? DAY_STATES[puzzleStandingOf(progress)]
      : isMissed
        ? 'dayMissed'
        : 'dayOpen';
    return html`<button
      class=${state}
      data-key=${day}
      aria-label="${dayName(day)}, ${words(state)}"
      aria-current=${day === shown ? 'date' : nothing}
      aria-disabled=${!open || nothing}
      tabindex=${day === cursor ? 0 : -1}
      @click=${() => open?.(day)}
    >
      <span .textContent=${number}></span><b .textContent=${MARKS[state]}></b>
    </button>`;
  }

  const monthButton = (name: 'monthBefore' | 'monthAfter', date: string) =>
    actionView(action(words, name, () => moveTo(date), { disabled: !timetable.has(date) }));
  const step = (columns: number, rows: number) => {
    if (!Number.isFinite(columns + rows)) return;
    const date = rows
      ? timetable.dateOn(addDays(cursor, -7 * rows))
      : timetable.dateAfter(cursor, columns);
    if (!timetable.has(date)) return;
    moveTo(date);
    host.focus('days');
  };
  const blanks = (new Date(days[0]).getUTCDay() + 6) % 7;
  return html`<div class="calendar">
    <div class="bar">
      <b aria-live="polite" .textContent=${monthName(cursor)}></b>
      ${monthButton('monthBefore', timetable.dateOn(addDays(days[0], -1)))}
      ${monthButton('monthAfter', timetable.dateAfter(timetable.dateOn(days[days.length - 1])))}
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
      ${[...Object.values(DAY_STATES), 'dayMissed' as const].map((state) => html`<span .textContent=${`${MARKS[state]} ${words(state)}`}></span>`)}
    </p>
  </div>`;
}
