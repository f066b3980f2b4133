/** Long work that can be paused: it yields every millisecond or so, and returns its result. */
export type Work<Result> = Generator<void, Result, void>;

const SLICE_MS = 6;

export interface SliceOptions {
  /** Stops the work, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** Runs work a few milliseconds at a time, so that the page stays responsive without a worker. */
export async function inSlices<Result>(
  work: Work<Result>,
  { signal }: SliceOptions = {},
): Promise<Result> {
  for (;;) {
    // Even the first slice waits, so that it does not add to the caller's own work.
    await nextTask();
    signal?.throwIfAborted();
    const deadline = performance.now() + SLICE_MS;
    do {
      const step = work.next();
      if (step.done) return step.value;
    } while (performance.now() < deadline);
  }
}

/** Runs work to its end without a pause. */
export function atOnce<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

// Browsers delay a chain of timeouts by 4 ms each. They do not delay messages.
const nextTask = () =>
  new Promise<void>((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(0);
  });
