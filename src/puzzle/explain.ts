import type { Move } from '../engine/move.js';
import type { Position } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';
import type { Work } from '../engine/slices.js';
import { searchStepOf, stepOf } from './reasoning/describe.js';
import { inferring } from './reasoning/infer.js';
import { type Stage, stageAfter, stageOf } from './reasoning/stage.js';
import { type Spot, spotFor } from './spots.js';
import type { Step } from './steps.js';
import { toPuzzle } from './task.js';

/** The easiest next step towards a solution, of which `rest` is what is still in hand. */
export function* stepping(stage: Stage, rest: readonly Spot[]): Work<Step> {
  const inference = yield* inferring(stage, rest);
  return inference ? stepOf(stage, inference) : searchStepOf(stage, rest);
}

/** One step for each piece of a solution, in the order in which they can be reasoned out. */
export function* explaining(
  start: Position,
  solution: readonly Move[],
  rules?: Rules,
): Work<Step[]> {
  const steps: Step[] = [];
  let stage = stageOf(toPuzzle(start, rules), rules);
  let rest = solution.map(spotFor);
  while (rest.length) {
    const step = yield* stepping(stage, rest);
    const spot = spotFor(step.move);
    steps.push(step);
    stage = stageAfter(stage, spot);
    rest = rest.filter((other) => other !== spot);
  }
  return steps;
}
