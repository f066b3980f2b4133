import { COLORS } from '../engine/colors.js';
import { legalMoves } from '../engine/legal.js';
import type { Move } from '../engine/move.js';
import { handBits, type Position, withPiece } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';
import type { Work } from '../engine/slices.js';
import { deducing } from './deduce.js';
import type { Difficulty } from './kinds.js';
import { planFor } from './plan.js';
import { except, toPuzzle } from './task.js';

export { DIFFICULTIES, type Difficulty } from './kinds.js';

/** Luck solves a generated puzzle at most once in this many tries. */
export const ODDS = { easy: 12, medium: 200, hard: 5000 };

export interface Grade {
  /** How many pieces are to be placed. */
  readonly pieces: number;
  /** The chance that legal moves, each drawn evenly from all that there are, solve the puzzle. */
  readonly chance: number;
  /** How many of the pieces can be placed by reasoning, with no guess. */
  readonly deduced: number;
  /** How many placements that reasoning tries and rules out, each by looking one move ahead. */
  readonly trials: number;
  readonly difficulty: Difficulty;
}

/** Grades a puzzle whose only solution is `solution`. */
export function* grading(
  position: Position,
  solution: readonly Move[],
  rules?: Rules,
): Work<Grade> {
  const pieces = solution.length;
  const puzzle = toPuzzle(position, rules);
  const chance = yield* chanceOf(puzzle, solution, rules);
  const { forced, trials } = yield* deducing(planFor(puzzle, rules));
  const deduced = forced.length;
  // Having to guess makes a puzzle as hard as one with two more pieces.
  const size = deduced < pieces ? pieces + 2 : pieces;
  const difficulty =
    size >= 7 && chance <= 1 / ODDS.hard
      ? 'hard'
      : size >= 5 && chance <= 1 / ODDS.medium
        ? 'medium'
        : 'easy';
  return { pieces, chance, deduced, trials, difficulty };
}

function* chanceOf(puzzle: Position, solution: readonly Move[], rules?: Rules): Work<number> {
  const chances = new Map([[(1 << solution.length) - 1, 1]]);

  function* from(position: Position, placed: number): Work<number> {
    yield;
    const legal = COLORS.filter((color) => handBits(position, color)).flatMap((color) =>
      legalMoves(position, color, rules),
    );
    const unplayable = except(solution, legal);
    let chance = 0;
    for (const [index, move] of solution.entries()) {
      if (unplayable.includes(move)) continue;
      const next = placed | (1 << index);
      chance +=
        (chances.get(next) ?? (yield* from(withPiece(position, move), next))) / legal.length;
    }
    chances.set(placed, chance);
    return chance;
  }

  return chances.get(0) ?? (yield* from(puzzle, 0));
}
