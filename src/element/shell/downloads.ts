import type { Part } from './part.js';

/** A part did not arrive. */
export interface Failure {
  readonly message: string;
  readonly retry: () => void;
  /** A browser may remember a module's failure until the page is reloaded. */
  readonly wasRetried: boolean;
}

/** Fetches the parts that one board asks for, and tries again when the reader says so. */
export class Downloads {
  failure?: Failure;
  readonly #attempts = new Set<Promise<unknown>>();
  #retried = Promise.resolve();

  constructor(private readonly changed: (failure?: Failure) => void) {}

  /** Settles when the attempts that are under way have ended, well or badly. */
  get pending(): Promise<unknown> | undefined {
    return this.#attempts.size ? Promise.allSettled(this.#attempts) : undefined;
  }

  /** Never rejects: after a failure it waits for the retry. */
  async load<Module>(part: Part<Module>): Promise<Module> {
    for (let wasRetried = false; ; wasRetried = true) {
      const attempt = part.load();
      this.#attempts.add(attempt);
      try {
        return await attempt;
      } catch (error) {
        this.#fail(error as Error, wasRetried);
      } finally {
        this.#attempts.delete(attempt);
      }
      await this.#retried;
    }
  }

  #fail(error: Error, wasRetried: boolean): void {
    if (this.failure) return;
    this.#retried = new Promise((resolve) => {
      const retry = () => {
        this.failure = undefined;
        this.changed();
        resolve();
      };
      const message = `A part of the script could not be loaded: ${error.message}`;
      this.failure = { message, retry, wasRetried };
    });
    this.changed(this.failure);
  }
}
