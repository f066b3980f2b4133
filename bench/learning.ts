import { readFileSync, writeFileSync } from 'node:fs';
import { Network } from '../src/computer/network.js';
import type { Random } from '../src/engine/random.js';

/** Spreads indexes evenly over 0 to 1. */
const scattered = (index: number) => (index * 0.618034) % 1;

/**
 * Numbers that descend their slopes by the Adam rule. To be small in the bundle they end as tenths:
 * in the second half of a fit they are rounded one by one, while the rest make up for it.
 */
export class Weights {
  readonly values: Float64Array;
  readonly slopes: Float64Array;
  readonly #means: Float64Array;
  readonly #squares: Float64Array;

  constructor(values: Float64Array) {
    this.values = values;
    [this.slopes, this.#means, this.#squares] = [0, 1, 2].map(() => values.map(() => 0));
  }

  /** `progress` goes from 0 to 1 over the fit. */
  step(firstRate: number, progress: number, batch: number, decay: number): void {
    const rate = firstRate * (1 - 0.9 * progress);
    for (let at = 0; at < this.values.length; at++) {
      if (progress > 0.5 + 0.5 * scattered(at) ** 2) {
        this.values[at] = Math.round(10 * this.values[at]) / 10;
        continue;
      }
      const slope = this.slopes[at] / batch + decay * this.values[at];
      this.#means[at] += 0.1 * (slope - this.#means[at]);
      this.#squares[at] += 0.01 * (slope * slope - this.#squares[at]);
      this.values[at] -= (rate * this.#means[at]) / (Math.sqrt(this.#squares[at]) + 1e-6);
    }
    this.slopes.fill(0);
  }

  /** As a `Network`'s weights: adds the slopes that follow from those of its outputs. */
  addSlopes(inputs: Float64Array, outputSlopes: ArrayLike<number>): void {
    const { values, slopes } = this;
    for (let from = 0; from < values.length; from += inputs.length + outputSlopes.length) {
      let unit = 0;
      for (let at = 0; at < inputs.length; at++) unit += inputs[at] * values[from + at];
      if (unit <= 0) continue;
      let slope = 0;
      for (let at = 0; at < outputSlopes.length; at++) {
        slope += outputSlopes[at] * values[from + inputs.length + at];
        slopes[from + inputs.length + at] += outputSlopes[at] * unit;
      }
      for (let at = 0; at < inputs.length; at++) slopes[from + at] += slope * inputs[at];
    }
  }
}

/** A network with the present weights. Units that are new, or have withered, start afresh. */
export function startingNetwork(
  present: number[],
  { units, inputs, outputs }: { units: number; inputs: number; outputs: number },
  random: Random,
): Network {
  const length = inputs + outputs;
  const weights = Array.from({ length: units }, (_, unit) => {
    const kept = present.slice(unit * length, (unit + 1) * length);
    if (Math.hypot(...kept) > 2) return kept;
    return Array.from({ length }, (_, at) =>
      at < inputs ? (random(61) - 30) / 10 : (random(5) - 2) / 10,
    );
  });
  return new Network(weights.flat(), outputs);
}

const FILE = 'src/computer/weights.ts';

/** Rewrites the named lists in the source. */
export function save(lists: Record<string, Weights>): void {
  let text = readFileSync(FILE, 'utf8');
  for (const [name, { values }] of Object.entries(lists)) {
    const tenths = Array.from(values, (value) => Math.round(10 * value));
    text = text.replace(new RegExp(`${name} = \\[[^\\]]*\\]`), `${name} = [${tenths}]`);
  }
  writeFileSync(FILE, text);
}
