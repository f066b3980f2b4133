// Which puzzle a day has.
import { pick, seededRandom } from '../engine/random.js';
import { addDays, daysBetween } from './dates.js';
import { type Interval, type Kind, type KindChoice, KINDS } from './kinds.js';

export const FIRST_DAY = '2026-01-01';

/** When a site's puzzles appear. */
export interface Schedule {
  /** The day of puzzle 1, as YYYY-MM-DD. The default is 2026-01-01. */
  readonly startDate?: string;
  readonly every?: Interval;
}

/** Never negative, unlike `%`. */
const remainder = (value: number, divisor: number): number =>
  value - Math.floor(value / divisor) * divisor;

export const daysPerPuzzle = ({ every }: Schedule): number => (every === 'week' ? 7 : 1);

const daysSinceStart = (date: string, { startDate }: Schedule): number =>
  daysBetween(startDate || FIRST_DAY, date);

/** The date of the puzzle that is current on a day: with weekly puzzles, its week's first day. */
export const puzzleDateOn = (date: string, schedule: Schedule = {}): string =>
  addDays(date, -remainder(daysSinceStart(date, schedule), daysPerPuzzle(schedule)));

/** The number of the puzzle that is current on a day. Those before the start have none. */
export function puzzleNumberOn(date: string, schedule: Schedule = {}): number | undefined {
  const days = daysSinceStart(date, schedule);
  return days < 0 ? undefined : Math.floor(days / daysPerPuzzle(schedule)) + 1;
}

/** From Sunday. No kind comes two days running. */
const KIND_BY_WEEKDAY: readonly Kind[] = [
  'fill',
  'chain',
  'branch',
  'pair',
  'fill',
  'branch',
  'pair',
];

/**
 * The kind of the puzzle of a date. Weekly puzzles all fall on one weekday, so for them `mixed`
 * takes the kinds in turn.
 */
export function kindOn(date: string, choice: KindChoice, { every }: Schedule = {}): Kind {
  if (choice !== 'mixed') return choice;
  if (every !== 'week') return KIND_BY_WEEKDAY[new Date(date).getUTCDay()];
  return KINDS[remainder(Math.floor(daysBetween(FIRST_DAY, date) / 7), KINDS.length)];
}

/** The kind of a random puzzle. With `mixed` its seed draws one, whatever the difficulty. */
export const kindFor = (seed: string, choice: KindChoice): Kind =>
  choice === 'mixed' ? pick(KINDS, seededRandom(`kind ${seed}`)) : choice;

/** A series is a name that someone types, so its case and spacing do not matter. */
export const dailySeed = (date: string, series?: string): string =>
  `${date} ${String(series ?? '')
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')}`;

/** Names a daily puzzle in a link: as `2027-01-31_hard_pair`, and then any series. */
export const dailyLinkText = (
  { date, difficulty, kind }: Record<'date' | 'difficulty' | 'kind', string>,
  series?: string,
): string => [date, difficulty, kind, dailySeed('', series).trim()].filter(Boolean).join('_');
