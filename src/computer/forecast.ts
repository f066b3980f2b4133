import type { Scoreboard } from './scoreboard.js';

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
