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
    return (this.#module ??= await (this.#loading ??= this.#attempt()));
  }

  #attempt(): Promise<Module> {
    return this.source().finally(() => (this.#loading = undefined));
  }
}
