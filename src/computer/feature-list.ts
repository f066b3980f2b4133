/** The inputs of a network, which are written one after the other. Each is scaled to about 1. */
export class FeatureList {
  readonly values: Float64Array;
  #count = 0;

  constructor(length: number) {
    this.values = new Float64Array(length);
  }

  restart(): void {
    this.#count = 0;
  }

  add(value: number): void {
    this.values[this.#count++] = value;
  }
}
