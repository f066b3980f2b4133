import type { Work } from '../../src/engine/slices.js';

/** Runs work to its end without pausing. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
