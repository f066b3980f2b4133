import type { Game } from '../engine/game.js';
import type { Work } from '../engine/slices.js';
import { Budget, type Limits, type Steps } from './budget.js';
import { Ending, type SolvedEnding } from './ending.js';

/** An ending with more moves left in it, legal now or later, is never solved in good time. */
const MOST_MOVES = 4000;

const DEFAULT_STEPS = 100_000;

export interface EndingOptions extends Limits {
  /** Whose lead is wanted. It is the player on turn unless given. */
  readonly player?: number;
}

interface EndingQuestion {
  readonly player?: number;
  /** How many moves of the line are wanted. */
  readonly length?: number;
}

export function* solveEnding(
  game: Game,
  mostMoves: number,
  question: EndingQuestion,
): Steps<SolvedEnding | undefined> {
  const ending = yield* Ending.of(game, question.player ?? game.player ?? 0, mostMoves);
  return ending && (yield* ending.solve(question.length));
}

/**
 * Searches a game, which may be over, to its end. Gives undefined if that takes more than the
 * limits allow, which are 100,000 steps unless given.
 */
export function solvingEnding(
  game: Game,
  options: EndingOptions = {},
): Work<SolvedEnding | undefined> {
  return new Budget({ steps: DEFAULT_STEPS, ...options }).spend(
    solveEnding(game, MOST_MOVES, options),
  );
}

/**
 * The most moves left with which an ending may well be solved within a budget. The numbers are
 * fitted to games: more colours and more players each make an ending of the same size harder.
 */
export function mostMovesFor({ colors, rules }: Game, { stepsLeft }: Budget): number {
  const difficulty = (colors.length / 2) * (rules.players > 2 ? 1.4 : 1);
  return Math.min(MOST_MOVES, (45 * stepsLeft ** 0.3) / difficulty);
}

/** Tries for the exact answer with half of a budget, if the ending is small enough for that. */
export const tryingEnding = (
  game: Game,
  budget: Budget,
  question: EndingQuestion,
): Work<SolvedEnding | undefined> =>
  budget.spend(solveEnding(game, mostMovesFor(game, budget), question), 0.5);
