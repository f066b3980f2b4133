import { ColorFeatures } from './color-features.js';
import { lazily } from './lazily.js';
import type { Mobility } from './mobility.js';
import { Network } from './network.js';
import type { Scoreboard } from './scoreboard.js';
import { ENCODER, JUDGE } from './weights/evaluator.js';

// The parts of an outlook, which is what the evaluator's judge says of a colour.
/** The logarithm of the odds that any one square of the colour's hand will be placed. */
export const PLACES = 0;
/** The logarithm of the odds that its whole hand will be placed. */
export const FINISHES = 1;
/** The points to add when only winning counts. A small chance of a bonus is then worth little. */
export const CORRECTION = 2;
/** How unsure the judge is: the logarithm of what the colour adds to the square of `spread`. */
export const DOUBT = 3;

/** Turns the logarithm of odds into a chance. */
export const logistic = (odds: number): number => 1 / (1 + Math.exp(-odds));

/** How a game should end. */
export class Forecast {
  /** For each colour, the points that it can expect still to gain. */
  readonly gains = new Float64Array(4);
  readonly correctedGains = new Float64Array(4);
  /** The lead that multiplies the odds of winning by e. */
  spread = 1;

  constructor(readonly scoreboard: Scoreboard) {}

  /** Takes the judge's outlook for each colour that can move. */
  update(outlooks: readonly (Float64Array | undefined)[]): this {
    const { scoreboard, gains, correctedGains } = this;
    let doubt = 0.1;
    for (let color = 0; color < outlooks.length; color++) {
      const outlook = outlooks[color];
      gains[color] = correctedGains[color] = 0;
      if (!outlook) continue;
      gains[color] =
        logistic(outlook[PLACES]) * -scoreboard.points[color] +
        logistic(outlook[FINISHES]) * scoreboard.bonusFor(color);
      correctedGains[color] = gains[color] + outlook[CORRECTION];
      doubt += Math.exp(outlook[DOUBT]);
    }
    this.spread = Math.sqrt(doubt);
    return this;
  }

  leadOf(player: number): number {
    return this.scoreboard.leadOf(player, this.gains);
  }

  /** The player's chance to win. */
  chanceOf(player: number): number {
    return logistic(this.scoreboard.leadOf(player, this.correctedGains) / this.spread);
  }
}

/** How many numbers the encoder sums up a colour in. */
export const SUMMARY = 64;

export interface EvaluatorNetworks {
  readonly encoder: Network;
  readonly judge: Network;
}

const shipped = lazily(() => ({ encoder: new Network(ENCODER, 0), judge: new Network(JUDGE) }));

/**
 * Estimates how a game will end, with two networks. The encoder sums up each colour's features.
 * The judge reads three such summaries: the colour's own, its rivals' mean and its partner's.
 */
export class Evaluator {
  readonly #mobility: Mobility;
  readonly #networks: EvaluatorNetworks;
  readonly #features: ColorFeatures;
  readonly #forecast: Forecast;
  readonly #summaries = [0, 1, 2, 3].map(() => new Float64Array(SUMMARY));
  readonly #view = new Float64Array(3 * SUMMARY);
  readonly #outlooks = [0, 1, 2, 3].map(() => new Float64Array(4));

  constructor(mobility: Mobility, networks: EvaluatorNetworks = shipped()) {
    this.#networks = networks;
    this.#mobility = mobility;
    this.#features = new ColorFeatures(mobility);
    this.#forecast = new Forecast(mobility.simulation.scoreboard);
  }

  /** For the simulation's present position. The next call overwrites it. */
  forecast(): Forecast {
    const { moves, simulation } = this.#mobility;
    const { owners } = simulation.scoreboard;
    const { encoder, judge } = this.#networks;
    this.#mobility.update();
    for (let color = 0; color < owners.length; color++) {
      if (moves[color]) this.#summaries[color].set(encoder.run(this.#features.of(color)));
      else this.#summaries[color].fill(0);
    }
    const outlooks = owners.map((owner, color) => {
      if (!moves[color] || owner === undefined) return undefined;
      writeView(this.#view, this.#summaries, owners, color);
      this.#outlooks[color].set(judge.run(this.#view));
      return this.#outlooks[color];
    });
    return this.#forecast.update(outlooks);
  }
}

type Owners = Scoreboard['owners'];

/** Which third of a colour's view another's summary is added to, and with what weight. */
export function placeInView(owners: Owners, color: number, other: number): [number, number] {
  if (other === color) return [0, 1];
  if (owners[other] === owners[color]) return [2, 1];
  return [1, 1 / owners.filter((owner) => owner !== owners[color]).length];
}

/** Puts together what the judge reads about a colour. */
export function writeView(
  view: Float64Array,
  summaries: readonly Float64Array[],
  owners: Owners,
  color: number,
): void {
  view.fill(0);
  for (let other = 0; other < owners.length; other++) {
    const summary = summaries[other];
    const [third, weight] = placeInView(owners, color, other);
    const start = third * summary.length;
    for (let at = 0; at < summary.length; at++) view[start + at] += weight * summary[at];
  }
}
