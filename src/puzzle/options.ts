import { quote } from '../engine/errors.js';
import { readRules } from '../engine/rules.js';
import type { SliceOptions } from '../engine/slices.js';
import { readDate, today } from './dates.js';
import {
  DIFFICULTIES,
  type Difficulty,
  type Interval,
  KIND_CHOICES,
  type KindChoice,
} from './kinds.js';
import type { SearchOptions } from './solve.js';

export interface SolveOptions extends SearchOptions, SliceOptions {}

interface GeneratorOptions extends SliceOptions {
  readonly difficulty?: Difficulty;
  /** The default is `chain`. With `mixed`, the date or the seed picks one of the four. */
  readonly kind?: KindChoice;
}

export interface RandomOptions extends GeneratorOptions {
  /** Any text or number. The same seed gives the same puzzle; without one, each call is new. */
  readonly seed?: string | number;
}

export interface DailyOptions extends GeneratorOptions {
  /** YYYY-MM-DD. The default is the reader's own calendar day. */
  readonly date?: string;
  /** Any name, which gives a site a sequence of its own. */
  readonly series?: string;
  /** With `week`, a puzzle stays for seven days. */
  readonly every?: Interval;
  /** A day on which such a week begins. The default is 2026-01-01. */
  readonly startDate?: string;
}

/** A lone value stands for the option that it plainly is: a difficulty, a kind, or else `main`. */
export function generatorOptions<Options extends GeneratorOptions>(
  given: unknown,
  main: keyof Options,
): Partial<Options> {
  if (given === undefined || given === null) return {};
  if (typeof given === 'object' && !(given instanceof Date) && !Array.isArray(given)) return given;
  const isAmong = (words: readonly string[]) => words.includes(String(given).trim().toLowerCase());
  const name = isAmong(DIFFICULTIES) ? 'difficulty' : isAmong(KIND_CHOICES) ? 'kind' : main;
  return { [name]: given } as Partial<Options>;
}

export const dayOf = (name: string, date: string | Date): string =>
  readDate(date instanceof Date ? (today(date) ?? date) : date, name);

const MAX_TEXT_LENGTH = 100_000;

/** Refuses what has no text of its own, since all such values would give the same puzzle. */
export function textOf(name: string, value: unknown): string {
  const text = String(value);
  if (typeof value === 'object' && text === '[object Object]') {
    throw new TypeError(`${name} cannot be an object. Use text or a number.`);
  }
  if (text.length > MAX_TEXT_LENGTH) {
    throw new RangeError(`${name} has at most ${MAX_TEXT_LENGTH} characters, not ${text.length}.`);
  }
  return text;
}

export function solveOptions(given: SolveOptions | undefined): SolveOptions {
  const options = given ?? {};
  if (typeof options !== 'object') {
    throw new TypeError(`Options cannot be ${quote(options)}. Use an object, as in { limit: 2 }.`);
  }
  for (const name of ['limit', 'budget'] as const) {
    const value = options[name];
    if (value !== undefined && !(value >= 1)) {
      throw new RangeError(`${name} cannot be ${quote(value)}. Use a number from 1 up.`);
    }
  }
  return { ...options, rules: readRules(options.rules ?? {}) };
}
