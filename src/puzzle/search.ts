import { squaresOf } from '../engine/cells.js';
import type { Move } from '../engine/move.js';
import { PIECES } from '../engine/pieces.js';
import type { Position } from '../engine/position.js';
import type { Work } from '../engine/slices.js';
import { rearranging } from './rearrange.js';
import { DEFAULT_BUDGET, type SearchOptions, type Solutions, solving } from './solve.js';
import { countInHand, except, toPuzzle } from './task.js';

/**
 * As `solving`, but with more than one colour's worth of pieces it also tries rearranging them,
 * starting from a `similar` solution if there is one.
 */
export function* searching(
  position: Position,
  options: SearchOptions = {},
  placed: readonly Move[] = [],
  similar: readonly Move[] = [],
): Work<Solutions> {
  const { limit, budget = DEFAULT_BUDGET, rules } = options;
  const puzzle = toPuzzle(position, rules);
  const inHand = countInHand(puzzle) - placed.length;
  if (inHand <= PIECES.length) return yield* solving(puzzle, options, placed);

  // Only a search in order proves that there is no solution, and that is often plain at once.
  const capped = Math.min(budget, DEFAULT_BUDGET);
  const first = yield* solving(puzzle, { limit: 1, budget: capped / 20, rules }, placed);
  if (first.complete) return first;
  const found =
    first.solutions.at(0) ??
    (yield* rearranging(puzzle, { placed, similar, budget: capped, rules }));
  if (found && limit === 1) return { solutions: [found], complete: false };

  const all = yield* solving(puzzle, options, placed);
  return found && !all.solutions.length ? { solutions: [found], complete: false } : all;
}

/** The squares under each move that some solution lacks, in the order of notation. */
export function differingSquares(solutions: readonly Move[][]): string[] {
  const [first] = solutions;
  const moves = solutions.flatMap((other) => [...except(other, first), ...except(first, other)]);
  return squaresOf(moves.flatMap((move) => move.cells));
}
