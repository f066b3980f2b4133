import type { Work } from '../engine/slices.js';

export interface Limits {
  /** The most milliseconds to think, not counting pauses. */
  readonly timeMs?: number;
  /** The most steps to take. A step tries about one line of play. */
  readonly steps?: number;
}

/** Sets a limit of one second, unless a time or a number of steps is given. */
export const withDefaultTime = ({ steps, timeMs = steps ? Infinity : 1000 }: Limits): Limits => ({
  steps,
  timeMs,
});

/** Work that yields after every step, which is too often to hand to `inSlices`. */
export type Steps<Result> = Generator<void, Result, void>;

const USUAL_STEPS_PER_MS = 30;

/** The steps and the time that some thinking may take. Whichever runs out first ends it. */
export class Budget {
  readonly #steps: number;
  readonly #timeMs: number;
  #spentSteps = 0;
  #spentMs = 0;

  constructor({ steps = Infinity, timeMs = Infinity }: Limits) {
    this.#steps = steps;
    this.#timeMs = timeMs;
  }

  /** The steps that are left, if they go on at the same pace. */
  get stepsLeft(): number {
    const pace = this.#spentMs ? this.#spentSteps / this.#spentMs : USUAL_STEPS_PER_MS;
    const byTime = pace * (this.#timeMs - this.#spentMs);
    return Math.min(this.#steps - this.#spentSteps, byTime);
  }

  /** Gives undefined if the work is not done within this share of what is left. */
  *spend<Result>(work: Steps<Result>, share = 1): Work<Result | undefined> {
    const lastStep = this.#spentSteps + share * (this.#steps - this.#spentSteps);
    const lastMs = this.#spentMs + share * (this.#timeMs - this.#spentMs);
    while (this.#spentSteps < lastStep && this.#spentMs < lastMs) {
      yield;
      const start = performance.now();
      const before = this.#spentMs;
      do {
        const step = work.next();
        this.#spentSteps++;
        this.#spentMs = before + performance.now() - start;
        if (step.done) return step.value;
      } while (this.#spentSteps < lastStep && this.#spentMs < before + 1);
    }
    return undefined;
  }
}
