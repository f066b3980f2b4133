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
    random: Random,
    stored?: StoredNetwork,
    floor?: number,
  ) {
    const hundredths = sizes.slice(1).flatMap((size, layer) => {
      const spread = (layer < sizes.length - 2 || floor === 0 ? 170 : 30) / Math.sqrt(sizes[layer]);
      const length = (sizes[layer] + 1) * size;
      return Array.from({ length }, () => spread * (random(2001) / 1000 - 1));
    });
    const goesOn = stored && String(sizes) === String(stored.sizes);
    this.network = new Network(
      goesOn ? stored : { sizes, hundredths: hundredths.join(' ') },
      floor,
    );
    this.#weights = this.network.layers.map((layer) => new Weights(layer.weights));
    this.#unitSlopes = sizes.slice(1).map((size) => new Float64Array(size));
  }

  /**
   * Adds the slopes that follow from those of the outputs. The network has just run on `inputs`.
   * If those are another network's rectified units, their slopes are written to `inputSlopes`.
   */
  addSlopes(
    inputs: Float64Array,
    outputSlopes: ArrayLike<number>,
    inputSlopes?: Float64Array,
  ): void {
    const { layers } = this.network;
    this.#unitSlopes[layers.length - 1].set(outputSlopes);
    for (let layer = layers.length - 1; layer >= 0; layer--) {
      const { values, slopes } = this.#weights[layer];
      const below = layer ? layers[layer - 1].units : inputs;
      const above = this.#unitSlopes[layer];
      const belowSlopes = layer ? this.#unitSlopes[layer - 1] : inputSlopes;
      const size = above.length;
      for (let input = 0; input <= below.length; input++) {
        const level = input < below.length ? below[input] : 1;
        const from = input * size;
        if (level) for (let at = 0; at < size; at++) slopes[from + at] += level * above[at];
        if (!belowSlopes || input === below.length) continue;
        let slope = 0;
        if (level) for (let at = 0; at < size; at++) slope += values[from + at] * above[at];
        belowSlopes[input] = slope;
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
    const hundredths = this.#weights.flatMap((each) => each.hundredths).join(' ');
    return { sizes: this.sizes, hundredths };
  }
}

/** Long texts become templates, so that they can be wrapped. */
const sourceOf = (value: unknown): string =>
  JSON.stringify(value).replace(
    /"([-\d ]{100,})"/g,
    (_, text: string) => `\`\n${text.replace(/(.{1,100})(?: |$)/g, '$1\n')}\``,
  );

/** Rewrites a file of src/computer/weights with these constants. */
export async function save(name: string, constants: Record<string, unknown>): Promise<void> {
  const filepath = `src/computer/weights/${name}.ts`;
  const text = [
    `// bench/fit-${name}.ts rewrites this file.`,
    ...Object.entries(constants).map(([key, value]) => `export const ${key} = ${sourceOf(value)};`),
  ].join('\n\n');
  writeFileSync(filepath, await format(text, { ...(await resolveConfig(filepath)), filepath }));
}
