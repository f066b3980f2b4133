/** Code that only some pages need. The split build fetches it on demand. */
export class Part<Module> {
  #module?: Module;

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

  async load(): Promise<Module> {
    return (this.#module ??= await this.source());
  }
}
