import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { Network, type StoredNetwork } from '../src/computer/network.js';
import type { Random } from '../src/engine/random.js';

/** Numbers that descend their slopes by the Adam rule, and decay a little towards zero. */
export class Weights {
  readonly slopes: Float64Array;
  readonly #means: Float64Array;
  readonly #squares: Float64Array;
  #steps = 0;

  constructor(readonly values: Float64Array) {
    [this.slopes, this.#means, this.#squares] = [0, 1, 2].map(() => values.map(() => 0));
  }

  step(rate: number, decay: number): void {
    const { values, slopes } = this;
    const [means, squares] = [this.#means, this.#squares];
    const warmth = Math.min(1, ++this.#steps / 200);
    for (let at = 0; at < values.length; at++) {
      means[at] += 0.1 * (slopes[at] - means[at]);
      squares[at] += 0.01 * (slopes[at] * slopes[at] - squares[at]);
      const direction = means[at] / (Math.sqrt(squares[at]) + 1e-6);
      values[at] -= warmth * rate * (direction + decay * values[at]);
    }
    slopes.fill(0);
  }

  get hundredths(): number[] {
    return Array.from(this.values, (value) => Math.round(100 * value));
  }
}

/** A network that learns. It goes on from the stored one if that has the same sizes. */
export class Learner {
  readonly network: Network;
  readonly #weights: Weights[];
  readonly #unitSlopes: Float64Array[];

  constructor(
    readonly sizes: number[],
    stored: StoredNetwork,
    random: Random,
  ) {
    const hundredths = sizes.slice(1).flatMap((size, layer) => {
      const spread = (layer < sizes.length - 2 ? 170 : 30) / Math.sqrt(sizes[layer]);
      const length = (sizes[layer] + 1) * size;
      return Array.from({ length }, () => spread * (random(2001) / 1000 - 1));
    });
    const goesOn = String(sizes) === String(stored.sizes);
    this.network = new Network(goesOn ? stored : { sizes, hundredths });
    this.#weights = this.network.layers.map((layer) => new Weights(layer.weights));
    this.#unitSlopes = sizes.slice(1).map((size) => new Float64Array(size));
  }

  /** Adds the slopes that follow from those of the outputs. The network has just run on `inputs`. */
  addSlopes(inputs: Float64Array, outputSlopes: ArrayLike<number>): void {
    const { layers } = this.network;
    this.#unitSlopes[layers.length - 1].set(outputSlopes);
    for (let layer = layers.length - 1; layer >= 0; layer--) {
      const { values, slopes } = this.#weights[layer];
      const below = layer ? layers[layer - 1].units : inputs;
      const above = this.#unitSlopes[layer];
      const size = above.length;
      for (let input = 0; input <= below.length; input++) {
        const level = input < below.length ? below[input] : 1;
        const from = input * size;
        if (level) for (let at = 0; at < size; at++) slopes[from + at] += level * above[at];
        if (!layer || input === below.length) continue;
        let slope = 0;
        if (level) for (let at = 0; at < size; at++) slope += values[from + at] * above[at];
        this.#unitSlopes[layer - 1][input] = slope;
      }
    }
  }

  step(rate: number, decay: number): void {
    for (const weights of this.#weights) weights.step(rate, decay);
  }

  /** Makes up for inputs from which `means` were taken while it learnt, or the reverse. */
  shiftInputs(means: Float64Array, sign: 1 | -1): void {
    const [{ weights, units }] = this.network.layers;
    for (let at = 0; at < means.length * units.length; at++) {
      const bias = means.length * units.length + (at % units.length);
      weights[bias] += sign * means[Math.floor(at / units.length)] * weights[at];
    }
  }

  /** Rounds the weights as they will be stored. */
  round(): void {
    for (const each of this.#weights) each.values.set(each.hundredths.map((value) => value / 100));
  }

  get stored(): StoredNetwork {
    return { sizes: this.sizes, hundredths: this.#weights.flatMap((each) => each.hundredths) };
  }
}

/** Rewrites a file of src/computer/weights with these constants. */
export async function save(name: string, constants: Record<string, unknown>): Promise<void> {
  const filepath = `src/computer/weights/${name}.ts`;
  const text = [
    `// Written by bench/fit-${name}.ts.`,
    ...Object.entries(constants).map(
      ([key, value]) => `export const ${key} = ${JSON.stringify(value)};`,
    ),
  ].join('\n\n');
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}
