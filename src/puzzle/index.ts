import { oneOf } from '../engine/errors.js';
import { toPosition } from '../engine/parse-position.js';
import type { Position } from '../engine/position.js';
import { inSlices, type SliceOptions } from '../engine/slices.js';
import { explaining } from './explain.js';
import { generating } from './generate.js';
import type { Puzzle } from './generators/accept.js';
import { type Grade, grading, MAX_GRADED } from './grade.js';
import { DIFFICULTIES, type Difficulty, INTERVALS, KIND_CHOICES } from './kinds.js';
import {
  type DailyOptions,
  dayOf,
  generatorOptions,
  type RandomOptions,
  type SolveOptions,
  solveOptions,
  textOf,
} from './options.js';
import { dailySeed, kindFor, kindOn, puzzleDateOn } from './schedule.js';
import { differingSquares, searching } from './search.js';
import type { Solutions } from './solve.js';
import type { Step } from './steps.js';
import { makingUnique, type UniqueOptions, type UniquePuzzle } from './unique.js';

export type { Kind } from './kinds.js';
export type { Technique } from './steps.js';
export type {
  DailyOptions,
  Difficulty,
  Grade,
  Puzzle,
  RandomOptions,
  Solutions,
  SolveOptions,
  Step,
  UniquePuzzle,
};

/** Position text, a `Position`, or what has one, as a game or a generated puzzle does. */
type PuzzleSource = string | Position | { readonly position: Position };

/** Finds the ways to place every listed piece. None proves nothing unless `complete` is true. */
export async function solve(source: PuzzleSource, options?: SolveOptions): Promise<Solutions> {
  const checked = solveOptions(options);
  return inSlices(searching(toPosition(source), checked), checked);
}

export interface SolutionList extends Solutions {
  /** The squares that the listed solutions do not all cover with the same piece. */
  readonly differing: string[];
}

/** As `solve`, but it stops at 10 solutions unless given a `limit`, and says where they differ. */
export async function listSolutions(
  source: PuzzleSource,
  options?: SolveOptions,
): Promise<SolutionList> {
  const checked = solveOptions(options);
  const found = await solve(source, { ...checked, limit: checked.limit ?? 10 });
  return { ...found, differing: differingSquares(found.solutions) };
}

export interface MakeUniqueOptions extends UniqueOptions, SliceOptions {}

/**
 * Blocks a few squares, so that one solution is left. The pieces and hands stay as they are. If that
 * cannot be done, it rejects with an error that says why.
 */
export async function makeUnique(
  source: PuzzleSource,
  options?: MakeUniqueOptions,
): Promise<UniquePuzzle> {
  const { rules, signal } = solveOptions(options);
  const { solution, difficulty, seed } = options ?? {};
  const work = makingUnique(toPosition(source), {
    solution,
    difficulty: difficulty ? oneOf('difficulty', DIFFICULTIES, difficulty) : undefined,
    seed: textOf('seed', seed ?? ''),
    rules,
  });
  return inSlices(work, { signal });
}

/** A puzzle with exactly one solution, which can be reasoned out. Text or a number is its seed. */
export async function randomPuzzle(given?: RandomOptions | string | number): Promise<Puzzle> {
  const options = generatorOptions<RandomOptions>(given, 'seed');
  const seed = textOf('seed', options.seed ?? crypto.getRandomValues(new Uint32Array(1))[0]);
  const kind = kindFor(seed, oneOf('kind', KIND_CHOICES, options.kind));
  const difficulty = oneOf('difficulty', DIFFICULTIES, options.difficulty);
  return inSlices(generating(seed, difficulty, kind), options);
}

/** The day's puzzle, which is the same in every browser and time zone. Text is its date. */
export async function dailyPuzzle(given?: DailyOptions | string | Date): Promise<Puzzle> {
  const options = generatorOptions<DailyOptions>(given, 'date');
  const schedule = {
    every: oneOf('every', INTERVALS, options.every),
    startDate: options.startDate ? dayOf('startDate', options.startDate) : undefined,
  };
  const date = puzzleDateOn(dayOf('date', options.date ?? new Date()), schedule);
  const seed = dailySeed(date, textOf('series', options.series ?? ''));
  const kind = kindOn(date, oneOf('kind', KIND_CHOICES, options.kind), schedule);
  const difficulty = oneOf('difficulty', DIFFICULTIES, options.difficulty);
  return inSlices(generating(seed, difficulty, kind), options);
}

/** A puzzle's grade, or undefined unless it is proved to have exactly one solution. */
export async function gradePuzzle(
  source: PuzzleSource,
  options?: Omit<SolveOptions, 'limit'>,
): Promise<Grade | undefined> {
  const [position, checked] = [toPosition(source), solveOptions(options)];
  const { solutions, complete } = await solve(position, { ...checked, limit: 2 });
  if (!complete || solutions.length !== 1) return undefined;
  const pieces = solutions[0].length;
  if (pieces > MAX_GRADED) {
    throw new RangeError(`A grade is for at most ${MAX_GRADED} pieces, not ${pieces}.`);
  }
  return inSlices(grading(position, solutions[0], checked.rules), checked);
}

/** The steps by which a puzzle is reasoned out, one for each piece. Rejects if it is not solved. */
export async function explainPuzzle(
  source: PuzzleSource,
  options?: Omit<SolveOptions, 'limit'>,
): Promise<Step[]> {
  const [position, checked] = [toPosition(source), solveOptions(options)];
  const { solutions, complete } = await solve(position, { ...checked, limit: 1 });
  if (!solutions.length) {
    throw new RangeError(
      complete ? 'The puzzle has no solution.' : 'No solution was found within the budget.',
    );
  }
  return inSlices(explaining(position, solutions[0], checked.rules), checked);
}
