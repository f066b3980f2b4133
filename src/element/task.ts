/** Background work, of which at most one run is under way. */
export class Task {
  #controller?: AbortController;

  get running(): boolean {
    return !!this.#controller;
  }

  /**
   * Cancels the last run and starts another. `done` gets the result only if the run was not
   * cancelled, so that a stale answer is never acted on.
   */
  start<Result>(
    run: (signal: AbortSignal) => Promise<Result>,
    done: (result: Result) => void,
    failed: (error: Error) => void = reportError,
  ): void {
    this.cancel();
    const { signal } = (this.#controller = new AbortController());
    const unlessCancelled =
      <Value>(then: (value: Value) => void) =>
      (value: Value) => {
        if (signal.aborted) return;
        this.#controller = undefined;
        then(value);
      };
    run(signal).then(unlessCancelled(done), unlessCancelled(failed));
  }

  /** Calls `done` later, unless the task is cancelled first. */
  after(milliseconds: number, done: () => void): void {
    this.start((signal) => delay(milliseconds, signal), done);
  }

  cancel(): void {
    this.#controller?.abort();
    this.#controller = undefined;
  }
}

/** Never settles if the signal aborts first. */
export const delay = (milliseconds: number, signal: AbortSignal): Promise<void> =>
  new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    signal.addEventListener('abort', () => clearTimeout(timer));
  });
