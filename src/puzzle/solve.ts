import type { Move } from '../engine/move.js';
import type { Position } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';
import type { Work } from '../engine/slices.js';
import { avoiding, type Need, needsOf } from './plan.js';
import { questionsAt, type Stage, stageAfter, stageOf } from './reasoning/stage.js';
import { moveOf, spotFor } from './spots.js';
import { toPuzzle } from './task.js';

export interface SearchOptions {
  /** Stops at this many solutions. The default is 1,000. */
  readonly limit?: number;
  /** Stops after weighing this many placements. The default, 10 million, takes some seconds. */
  readonly budget?: number;
  /** Where a colour may open: `game.rules` of a Duo or fixed-corner game. */
  readonly rules?: Rules;
}

export interface Solutions {
  /** Each ends in a different picture, and is in an order in which it can be played. */
  readonly solutions: Move[][];
  /** Whether the search was exhausted, so that there are no others. */
  readonly complete: boolean;
}

export const DEFAULT_BUDGET = 1e7;

/** What a step costs besides its spots, so that a budget is about the same time on any board. */
const STEP_COST = 100;

/**
 * Meets the narrowest need in every possible way. A spot that has been tried is barred from the
 * later tries, so no picture is reached twice. Every solution includes `placed`: pieces from the
 * hands that fit, but need not be connected yet.
 */
export function* solving(
  source: Position | string,
  { limit = 1000, budget = DEFAULT_BUDGET, rules }: SearchOptions = {},
  placed: readonly Move[] = [],
): Work<Solutions> {
  const solutions: Move[][] = [];

  function* exhausting(stage: Stage): Work<boolean> {
    yield;
    const { parts, spots } = stage.plan;
    budget -= spots.length + STEP_COST;
    const need = narrowestNeed(stage);
    if (!need) solutions.push(parts.flatMap((part) => part.connected.pieces.map(moveOf)));
    for (const spot of need ?? []) {
      if (solutions.length >= limit || budget <= 0) return false;
      yield;
      if (!(yield* exhausting(stageAfter(stage, spot)))) return false;
      stage = { ...stage, plan: avoiding(stage.plan, spot) };
    }
    return true;
  }

  // Only explanations ask what fits out of reach, so it is not kept up to date.
  let start: Stage = { ...stageOf(toPuzzle(source, rules), rules), fits: [] };
  for (const move of placed) {
    yield;
    start = stageAfter(start, spotFor(move));
  }
  const complete = yield* exhausting(start);
  return { solutions, complete };
}

/** On a board that must be filled, each square is a need too, and most often the narrowest. */
function narrowestNeed(stage: Stage): Need | undefined {
  if (!stage.toCover.length) return needsOf(stage.plan).at(0);
  return questionsAt(stage, stage.plan.spots)
    .map(({ answers }) => answers)
    .reduce((a, b) => (b.length < a.length ? b : a));
}
