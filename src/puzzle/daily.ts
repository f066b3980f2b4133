import { quote } from '../engine/errors.js';
import { type Kind, type KindChoice, KINDS } from './kinds.js';

const DAY_MS = 86_400_000;
const FIRST_DAY = '2026-01-01';

// A date alone is parsed as UTC, where every day is as long as the next.
const dateAt = (time: number): string => new Date(time).toJSON()?.slice(0, 10);

/** The reader's own calendar day, as YYYY-MM-DD. */
export const today = (now = new Date()): string =>
  dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));

/** Reads a date that has its year first, or throws a `RangeError` that names it. */
export function readDate(text: string, name = 'date'): string {
  const [, ...fields] = /^(\d{4})\D(\d\d?)\D(\d\d?)$/.exec(String(text).trim()) ?? [];
  const date = fields.map((field) => field.padStart(2, '0')).join('-');
  if (dateAt(Date.parse(date)) === date) return date;
  throw new RangeError(`${name} cannot be ${quote(text)}. Use a real day, as YYYY-MM-DD.`);
}

export const addDays = (date: string, days: number): string =>
  dateAt(Date.parse(date) + days * DAY_MS);

export const puzzleNumber = (date: string): number =>
  (Date.parse(date) - Date.parse(FIRST_DAY)) / DAY_MS + 1;

export type Every = 'day' | 'week';

/** The default comes first. */
export const INTERVALS: readonly Every[] = Object.freeze(['day', 'week']);

/** When a site's puzzles appear. */
export interface Schedule {
  /** The day of puzzle 1, as YYYY-MM-DD. The default is 2026-01-01. */
  readonly startDate?: string;
  readonly every?: Every;
}

const daysBetween = (from: string, to: string): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_MS;

/** Never negative, unlike `%`. */
const remainder = (value: number, divisor: number): number =>
  value - Math.floor(value / divisor) * divisor;

export const daysPerPuzzle = ({ every }: Schedule): number => (every === 'week' ? 7 : 1);

const daysSinceStart = (date: string, { startDate }: Schedule): number =>
  daysBetween(startDate || FIRST_DAY, date);

/** The date of the puzzle that is current on a day: with weekly puzzles, its week's first day. */
export const puzzleDateOn = (date: string, schedule: Schedule = {}): string =>
  addDays(date, -remainder(daysSinceStart(date, schedule), daysPerPuzzle(schedule)));

export const nextPuzzleDate = (date: string, schedule: Schedule = {}): string =>
  addDays(puzzleDateOn(date, schedule), daysPerPuzzle(schedule));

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

/** A series is a name that someone types, so its case and spacing do not matter. */
export const dailySeed = (date: string, series?: string): string =>
  `${date} ${String(series ?? '')
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')}`;
