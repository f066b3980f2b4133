import type { Spot } from '../spots.js';
import { miscountedRegion, questionsAt, type Stage, stageAfter } from './stage.js';

/** A placement that fails: a dead end shows after it and the placements that it `forces`. */
export interface Refutation {
  readonly spot: Spot;
  readonly forces: readonly Spot[];
}

export type Refuter = (stage: Stage, spot: Spot) => Refutation | undefined;

/** Refutes a spot if it leaves a region of a size that cannot be made up. */
export const byCounting: Refuter = (stage, spot) => {
  // Counting needs no spots, and to keep them up to date is most of a try's cost.
  const bare = { ...stage, plan: { ...stage.plan, spots: [] }, fits: [] };
  return stage.toCover.length && miscountedRegion(stageAfter(bare, spot))
    ? { spot, forces: [] }
    : undefined;
};

/** Refutes a spot if a dead end shows after it, and at most `maxForced` forced placements. */
export const byTrying =
  (maxForced: number): Refuter =>
  (stage, spot) => {
    const forces: Spot[] = [];
    for (let end = stageAfter({ ...stage, fits: [] }, spot); ;) {
      const questions = questionsAt(end, end.plan.spots);
      if (questions.some(({ answers }) => !answers.length) || miscountedRegion(end)) {
        return { spot, forces };
      }
      const forced = questions.find(({ answers }) => answers.length === 1)?.answers[0];
      if (forced === undefined || forces.length === maxForced) return undefined;
      forces.push(forced);
      end = stageAfter(end, forced);
    }
  };
