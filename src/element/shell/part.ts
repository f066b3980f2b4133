import type { ReactiveControllerHost } from 'lit';

/** Code that only some pages need. The split build fetches it on demand. */
export class Part<Module> {
  #module?: Module;
  #loading?: Promise<Module>;

  constructor(private readonly source: () => Promise<Module>) {}

  get isLoaded(): boolean {
    return !!this.#module;
  }

  /** For code that runs only once the part has loaded, as a mode does with what it `needs`. */
  get module(): Module {
    if (!this.#module) throw new Error('A part of the script was used before it had loaded.');
    return this.#module;
  }

  /** Lets a build that holds the module already skip the wait. */
  provide(module: Module): void {
    this.#module = module;
  }

  /** All who wait share one attempt, so that a page's boards are drawn in one go. */
  async load(): Promise<Module> {
    this.#loading ??= this.source().finally(() => (this.#loading = undefined));
    return (this.#module = await this.#loading);
  }
}

/** A part did not arrive. */
export interface Failure {
  readonly retry: () => void;
  /** A browser may remember a module's failure until the page is reloaded. */
  readonly wasRetried: boolean;
}

/** Fetches the parts that one board asks for, and tries again when the reader says so. */
export class Downloads {
  failure?: Failure;
  readonly #attempts = new Set<Promise<unknown>>();
  #retried = Promise.resolve();

  constructor(
    private readonly element: ReactiveControllerHost,
    private readonly report: (message: string) => void,
  ) {}

  /** Settles when the attempts that are under way have ended, well or badly. */
  get pending(): Promise<unknown> | undefined {
    return this.#attempts.size ? Promise.allSettled(this.#attempts) : undefined;
  }

  /** Whether the parts have all loaded. Those that have not are fetched. */
  have(parts: readonly Part<unknown>[] = []): boolean {
    const missing = parts.filter((part) => !part.isLoaded);
    // While a failure is shown, the reader decides when to try again.
    if (!this.failure && !this.pending) for (const part of missing) void this.load(part);
    return !missing.length;
  }

  /** Never rejects: after a failure it waits for the retry. The board is then drawn again. */
  async load<Module>(part: Part<Module>): Promise<Module> {
    for (let wasRetried = false; !part.isLoaded; wasRetried = true) {
      const attempt = part.load();
      this.#attempts.add(attempt);
      await attempt.catch((error: Error) => this.#fail(error, wasRetried));
      this.#attempts.delete(attempt);
      this.element.requestUpdate();
      if (!part.isLoaded) await this.#retried;
    }
    return part.module;
  }

  #fail(error: Error, wasRetried: boolean): void {
    if (this.failure) return;
    this.#retried = new Promise((resolve) => {
      const retry = () => {
        this.failure = undefined;
        resolve();
        this.element.requestUpdate();
      };
      this.failure = { retry, wasRetried };
    });
    this.report(`A part of the script could not be loaded: ${error.message}`);
  }
}
