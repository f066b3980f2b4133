/** A network as it is stored: the size of each layer, the inputs first, and all its weights. */
export interface StoredNetwork {
  readonly sizes: readonly number[];
  /** In hundredths, layer by layer, in the order of `Layer.weights`. */
  readonly hundredths: readonly number[];
}

/** Units are summed four at a time, which reads each input a quarter as often. */
const BLOCK = 4;

export class Layer {
  /** For each input in turn and then for the bias, a weight for each unit. */
  readonly weights: Float64Array;
  readonly units: Float64Array;

  /** `floor` is the least that a unit gives. `size` is a multiple of four. */
  constructor(
    inputs: number,
    size: number,
    readonly floor: number,
  ) {
    this.weights = new Float64Array((inputs + 1) * size);
    this.units = new Float64Array(size);
  }

  run(inputs: Float64Array): Float64Array {
    const { weights, units, floor } = this;
    const size = units.length;
    for (let unit = 0; unit < size; unit += BLOCK) {
      let a = 0;
      let b = 0;
      let c = 0;
      let d = 0;
      let at = unit;
      for (let index = 0; index < inputs.length; index++, at += size) {
        const input = inputs[index];
        a += input * weights[at];
        b += input * weights[at + 1];
        c += input * weights[at + 2];
        d += input * weights[at + 3];
      }
      units[unit] = Math.max(floor, a + weights[at]);
      units[unit + 1] = Math.max(floor, b + weights[at + 1]);
      units[unit + 2] = Math.max(floor, c + weights[at + 2]);
      units[unit + 3] = Math.max(floor, d + weights[at + 3]);
    }
    return units;
  }
}

/** A neural network whose hidden units are rectified. */
export class Network {
  readonly layers: Layer[];

  constructor({ sizes, hundredths }: StoredNetwork) {
    this.layers = sizes
      .slice(1)
      .map((size, at) => new Layer(sizes[at], size, at < sizes.length - 2 ? 0 : -Infinity));
    let next = 0;
    for (const { weights } of this.layers) {
      for (let at = 0; at < weights.length; at++) weights[at] = hundredths[next++] / 100;
    }
  }

  /** The answer is overwritten by the next. */
  run(inputs: Float64Array): Float64Array {
    for (const layer of this.layers) inputs = layer.run(inputs);
    return inputs;
  }
}

/** Turns the logarithm of odds into a chance. */
export const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));
