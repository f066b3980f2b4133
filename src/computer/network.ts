/** A network as it is stored: the size of each layer, the inputs first, and all its weights. */
export interface StoredNetwork {
  readonly sizes: readonly number[];
  /** In hundredths, layer by layer, in the order of `Layer.weights`. Text costs less to load. */
  readonly hundredths: string;
}

/** Units are summed four at a time, which reads each input a quarter as often. */
const BLOCK = 4;

// Filled anew by each run of a layer: its inputs, and where the weights of each start.
const MOST_INPUTS = 512;
const levels = new Float64Array(MOST_INPUTS);
const starts = new Int32Array(MOST_INPUTS);

class Layer {
  /** For each input in turn and then for the bias, a weight for each unit. */
  weights: Float64Array;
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
    // Many inputs are zero, and are left out.
    let count = 0;
    for (let index = 0; index < inputs.length; index++) {
      levels[count] = inputs[index];
      starts[count] = index * size;
      count += Number(inputs[index] !== 0);
    }
    for (let unit = 0, bias = inputs.length * size; unit < size; unit += BLOCK) {
      let a = weights[bias + unit];
      let b = weights[bias + unit + 1];
      let c = weights[bias + unit + 2];
      let d = weights[bias + unit + 3];
      for (let index = 0; index < count; index++) {
        const level = levels[index];
        const at = (starts[index] + unit) & 0xfffff;
        a += level * weights[at];
        b += level * weights[at + 1];
        c += level * weights[at + 2];
        d += level * weights[at + 3];
      }
      units[unit] = Math.max(floor, a);
      units[unit + 1] = Math.max(floor, b);
      units[unit + 2] = Math.max(floor, c);
      units[unit + 3] = Math.max(floor, d);
    }
    return units;
  }
}

/** A neural network whose hidden units are rectified. */
export class Network {
  readonly layers: Layer[];

  /** `floor` is the least that an output gives. */
  constructor({ sizes, hundredths }: StoredNetwork, floor = -Infinity) {
    this.layers = sizes
      .slice(1)
      .map((size, at) => new Layer(sizes[at], size, at < sizes.length - 2 ? 0 : floor));
    const numbers = hundredths.match(/-?\d+/g) ?? [];
    let next = 0;
    for (const { weights } of this.layers) {
      for (let at = 0; at < weights.length; at++) weights[at] = Number(numbers[next++]) / 100;
    }
  }

  /** The answer is overwritten by the next. */
  run(inputs: Float64Array): Float64Array {
    for (const layer of this.layers) inputs = layer.run(inputs);
    return inputs;
  }
}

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
