import { oneOf, quote } from '../engine/errors.js';
import { toPosition } from '../engine/parse-position.js';
import type { Position } from '../engine/position.js';
import { inSlices } from '../engine/slices.js';
import { dailySeed, readDate, today } from './daily.js';
import { explaining } from './explain.js';
import { generating, type Puzzle } from './generate.js';
import { DIFFICULTIES, type Difficulty, type Grade, grading } from './grade.js';
import { type SearchOptions, type Solutions, solving } from './solve.js';
import type { Step } from './steps.js';

export type { Technique } from './reasoning/techniques.js';
export type { Difficulty, Grade, Puzzle, Solutions, Step };

interface Stoppable {
  /** Stops the work, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

export interface SolveOptions extends SearchOptions, Stoppable {}

export interface RandomOptions extends Stoppable {
  /** Any text or number. The same seed gives the same puzzle; without one, each call is new. */
  readonly seed?: string | number;
  readonly difficulty?: Difficulty;
}

export interface DailyOptions extends Stoppable {
  /** YYYY-MM-DD. The default is the reader's own calendar day. */
  readonly date?: string;
  readonly difficulty?: Difficulty;
  /** Any name, which gives a site a sequence of its own. */
  readonly series?: string;
}

/** Finds the ways to place every listed piece. None proves nothing unless `complete` is true. */
export async function solve(
  position: Position | string,
  options: SolveOptions = {},
): Promise<Solutions> {
  for (const name of ['limit', 'budget'] as const) {
    const value = options[name];
    if (value !== undefined && !(value >= 1)) {
      throw new RangeError(`${name} cannot be ${quote(value)}. Use a number from 1 up.`);
    }
  }
  return inSlices(solving(position, options), options);
}

/** A puzzle with exactly one solution, which can be reasoned out. */
export async function randomPuzzle({
  seed,
  difficulty,
  signal,
}: RandomOptions = {}): Promise<Puzzle> {
  const text = String(seed ?? crypto.getRandomValues(new Uint32Array(1)));
  return inSlices(generating(text, oneOf('difficulty', DIFFICULTIES, difficulty)), { signal });
}

/** The day's puzzle, which is the same in every browser and time zone. */
export async function dailyPuzzle({ date, series, ...rest }: DailyOptions = {}): Promise<Puzzle> {
  return randomPuzzle({ ...rest, seed: dailySeed(readDate(date ?? today()), series) });
}

/** The exact chance goes through the subsets of a solution, which double with each piece. */
const MAX_GRADED = 16;

/** A puzzle's grade, or undefined unless it is proved to have exactly one solution. */
export async function gradePuzzle(
  position: Position | string,
  options: Omit<SolveOptions, 'limit'> = {},
): Promise<Grade | undefined> {
  const { solutions, complete } = await solve(position, { ...options, limit: 2 });
  if (!complete || solutions.length !== 1) return undefined;
  const pieces = solutions[0].length;
  if (pieces > MAX_GRADED) {
    throw new RangeError(`A grade is for at most ${MAX_GRADED} pieces, not ${pieces}.`);
  }
  return inSlices(grading(toPosition(position), solutions[0], options.rules), options);
}

/** The steps by which a puzzle is reasoned out, one for each piece. Rejects if none is found. */
export async function explainPuzzle(
  position: Position | string,
  options: Omit<SolveOptions, 'limit'> = {},
): Promise<Step[]> {
  const { solutions, complete } = await solve(position, { ...options, limit: 1 });
  if (!solutions.length) {
    throw new RangeError(
      complete ? 'The puzzle has no solution.' : 'No solution was found within the budget.',
    );
  }
  return inSlices(explaining(toPosition(position), solutions[0], options.rules), options);
}
