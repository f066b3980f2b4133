import type { Work } from '../engine/slices.js';
import { avoiding, needsOf, type Plan, pruned, taking } from './plan.js';
import type { Spot } from './spots.js';

export interface Deduction {
  /** The spots that follow, in the order in which they do. */
  readonly forced: Spot[];
  /** How many spots had to be tried and ruled out on the way. */
  readonly trials: number;
  /** Where the reasoning ended. */
  readonly plan: Plan;
}

/** A person will go through about this many alternatives for one question. */
const PATIENCE = 6;

/**
 * Reasons as a person might, with no guess. A need with one spot is met: this piece fits only
 * there, that gap has one way in. Failing that, a spot of a narrow need is ruled out if taking it
 * would at once leave some need with none.
 */
export function* deducing(plan: Plan): Work<Deduction> {
  const forced: Spot[] = [];
  let trials = 0;
  for (;;) {
    yield;
    const needs = needsOf(plan).filter((need) => need.length <= PATIENCE);
    if (!needs[0]?.length) break;
    if (needs[0].length === 1) {
      forced.push(needs[0][0]);
      plan = taking(plan, needs[0][0]);
      continue;
    }
    const before = trials;
    for (const need of needs) {
      for (const spot of need) {
        yield;
        if (needsOf(taking(plan, spot))[0]?.length !== 0) continue;
        plan = avoiding(plan, spot);
        trials++;
      }
      if (trials > before) break;
    }
    if (trials === before) break;
    plan = pruned(plan);
  }
  return { forced, trials, plan };
}
