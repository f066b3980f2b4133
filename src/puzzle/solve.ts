import type { Move } from '../engine/move.js';
import type { Position } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';
import type { Work } from '../engine/slices.js';
import { avoiding, needsOf, type Plan, planFor, taking } from './plan.js';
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

  function* exhausting(plan: Plan): Work<boolean> {
    yield;
    budget -= plan.spots.length + STEP_COST;
    const [need] = needsOf(plan);
    if (!need) solutions.push(plan.parts.flatMap((part) => part.connected.pieces.map(moveOf)));
    for (const spot of need ?? []) {
      if (solutions.length >= limit || budget <= 0) return false;
      yield;
      if (!(yield* exhausting(taking(plan, spot)))) return false;
      plan = avoiding(plan, spot);
    }
    return true;
  }

  let plan = planFor(toPuzzle(source, rules), rules);
  for (const move of placed) {
    yield;
    plan = taking(plan, spotFor(move));
  }
  const complete = yield* exhausting(plan);
  return { solutions, complete };
}
