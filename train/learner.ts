// Gradient descent for the computer's networks.
import { Network, type StoredNetwork } from '../src/computer/network.js';
import type { Random } from '../src/engine/random.js';

/** Some numbers to learn, with all that their descent must remember. It is plain data, so it can be saved. */
export interface Weights {
  readonly values: Float64Array;
  /** How the loss changes with each value, summed over the batch so far. */
  readonly slopes: Float64Array;
  readonly meanSlopes: Float64Array;
  readonly meanSquares: Float64Array;
  /** The values averaged over recent steps, which play better than the latest ones. */
  readonly averages: Float64Array;
  steps: number;
}

export function newWeights(values: Float64Array): Weights {
  const [slopes, meanSlopes, meanSquares] = [0, 1, 2].map(() => new Float64Array(values.length));
  return { values, slopes, meanSlopes, meanSquares, averages: values.slice(), steps: 0 };
}

/** A new network's layers. The last one starts small, so that its first answers are near zero. */
export const randomLayers = (sizes: number[], random: Random, lastSpread = 0.3): Weights[] =>
  sizes.slice(1).map((size, layer) => {
    const spread = (layer < sizes.length - 2 ? 1.7 : lastSpread) / Math.sqrt(sizes[layer]);
    const values = new Float64Array((sizes[layer] + 1) * size);
    return newWeights(values.map(() => spread * (random(2001) / 1000 - 1)));
  });

/** Moves the values down their slopes by the Adam rule, and lets them decay towards zero. */
export function descend(weights: Weights, rate: number, decay: number): void {
  const { values, slopes, meanSlopes, meanSquares, averages } = weights;
  const steps = ++weights.steps;
  const warmth = Math.min(1, steps / 100);
  // The average covers about the last fifteenth of the run, however long that is.
  const share = Math.min(1, 15 / steps);
  for (let at = 0; at < values.length; at++) {
    meanSlopes[at] += 0.1 * (slopes[at] - meanSlopes[at]);
    meanSquares[at] += 0.01 * (slopes[at] * slopes[at] - meanSquares[at]);
    const direction = meanSlopes[at] / (Math.sqrt(meanSquares[at]) + 1e-6);
    values[at] -= warmth * rate * (direction + decay * values[at]);
    averages[at] += share * (values[at] - averages[at]);
  }
  slopes.fill(0);
}

/** The averages as they are shipped. */
export const hundredthsOf = ({ averages }: Weights): number[] =>
  Array.from(averages, (value) => Math.round(100 * value));

/** Deals out the examples in a random order. */
export function* inBatches<Item>(
  examples: Item[],
  size: number,
  random: Random,
): Generator<Item[]> {
  const left = [...examples];
  while (left.length) {
    const length = Math.min(size, left.length);
    yield Array.from({ length }, () => left.splice(random(left.length), 1)[0]);
  }
}

/** A network that runs on the values of some weights, and adds to their slopes. */
export class Learner {
  readonly network: Network;
  readonly #sizes: number[];
  readonly #layers: Weights[];
  readonly #unitSlopes: Float64Array[];

  constructor(sizes: number[], layers: Weights[], floor?: number) {
    this.network = new Network({ sizes, hundredths: '' }, floor);
    this.network.layers.forEach((layer, at) => (layer.weights = layers[at].values));
    this.#sizes = sizes;
    this.#layers = layers;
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
      const { values, slopes } = this.#layers[layer];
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

  /** If `means` were taken off the inputs in training, the first biases make up for that. */
  stored(means: Float64Array = new Float64Array()): StoredNetwork {
    const layers = this.#layers.map(hundredthsOf);
    const [first] = layers;
    const [inputs, size] = this.#sizes;
    for (let unit = 0; unit < size; unit++) {
      const shift = means.reduce((sum, mean, input) => sum + mean * first[input * size + unit], 0);
      first[inputs * size + unit] -= Math.round(shift);
    }
    return { sizes: this.#sizes, hundredths: layers.flat().join(' ') };
  }
}
