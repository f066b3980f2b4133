// Calendar days, as YYYY-MM-DD.
import { cleanNotation } from '../engine/clean.js';
import { quote } from '../engine/errors.js';

const DAY_MS = 86_400_000;

// A date alone is parsed as UTC, where every day is as long as the next.
const dateAt = (time: number): string => new Date(time).toJSON()?.slice(0, 10);

/** The reader's own calendar day, as YYYY-MM-DD. */
export const today = (now = new Date()): string =>
  dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));

/** Reads a date that has its year first, or throws a `RangeError` that names it. */
export function readDate(text: string, name = 'date'): string {
  const [, ...fields] =
    /^(\d{4})\D(\d\d?)\D(\d\d?)$/.exec(cleanNotation(String(text)).trim()) ?? [];
  const date = fields.map((field) => field.padStart(2, '0')).join('-');
  if (dateAt(Date.parse(date)) === date) return date;
  throw new RangeError(`${name} cannot be ${quote(text)}. Use a real day, as YYYY-MM-DD.`);
}

export const addDays = (date: string, days: number): string =>
  dateAt(Date.parse(date) + days * DAY_MS);

export const daysBetween = (from: string, to: string): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_MS;
