import type { Move } from '../engine/move.js';
import { type Position, withPiece } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';
import type { Work } from '../engine/slices.js';
import { deducing } from './deduce.js';
import type { Difficulty } from './kinds.js';
import { planFor } from './plan.js';
import { reasoning } from './reasoning/infer.js';
import { stageOf } from './reasoning/stage.js';
import { spotFor } from './spots.js';
import { hardestOf, type Technique } from './steps.js';
import { except, movesOfAll, toPuzzle } from './task.js';

/** Luck solves a generated puzzle at most once in this many tries. */
export const ODDS = { easy: 12, medium: 200, hard: 5000 };

/** The exact chance goes through the subsets of a solution, which double with each piece. */
export const MAX_GRADED = 16;

export interface Grade {
  /** How many pieces are to be placed. */
  readonly pieces: number;
  /** The chance that legal moves, each drawn evenly from all that there are, solve the puzzle. */
  readonly chance: number;
  /** How many of the pieces can be placed by reasoning, with no guess. */
  readonly deduced: number;
  /** How many placements that reasoning tries and rules out, each by looking one move ahead. */
  readonly trials: number;
  /** By the number of pieces and the chance. */
  readonly difficulty: Difficulty;
  /** The hardest that its explanation uses. */
  readonly technique: Technique;
  /** How many steps use that technique. Each piece that the reasoning leaves counts as a search. */
  readonly times: number;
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
  const basic = yield* deducing(planFor(puzzle, rules));
  const { inferences } = yield* reasoning(stageOf(puzzle, rules), solution.map(spotFor));
  const refuted = inferences.flatMap((each) => each.refuted);
  const [deduced, trials] =
    inferences.length > basic.forced.length
      ? [inferences.length, refuted.length]
      : [basic.forced.length, basic.trials];
  const used = solution.map((_, index) => inferences.at(index)?.technique ?? 'search');
  // Needing more than the basic deduction makes a puzzle as hard as one with two more pieces.
  const size = basic.forced.length < pieces ? pieces + 2 : pieces;
  const difficulty =
    size >= 7 && chance <= 1 / ODDS.hard
      ? 'hard'
      : size >= 5 && chance <= 1 / ODDS.medium
        ? 'medium'
        : 'easy';
  return { pieces, chance, deduced, trials, difficulty, ...hardestOf(used) };
}

function* chanceOf(puzzle: Position, solution: readonly Move[], rules?: Rules): Work<number> {
  const chances = new Map([[(1 << solution.length) - 1, 1]]);

  function* from(position: Position, placed: number): Work<number> {
    yield;
    const legal = movesOfAll(position, rules);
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
