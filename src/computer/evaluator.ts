import { ColorFeatures } from './color-features.js';
import type { Mobility } from './mobility.js';
import { logistic, Network } from './network.js';
import { EVALUATOR } from './weights/evaluator.js';

const fitted = new Network(EVALUATOR);

/**
 * Estimates how a game will end. A network reads a colour's features, and gives the odds that a
 * square of its hand will be placed and the odds that all of them will.
 */
export class Evaluator {
  readonly #mobility: Mobility;
  readonly #features: ColorFeatures;
  readonly #gains = new Float64Array(4);

  constructor(mobility: Mobility) {
    this.#mobility = mobility;
    this.#features = new ColorFeatures(mobility);
  }

  /** The points that each colour can expect still to gain. The next call overwrites them. */
  gains(): Float64Array {
    const { moves, simulation } = this.#mobility;
    const { scoreboard } = simulation;
    const gains = this.#gains.fill(0);
    this.#mobility.update();
    for (let color = 0; color < scoreboard.owners.length; color++) {
      if (!moves[color] || scoreboard.owners[color] === undefined) continue;
      const odds = fitted.run(this.#features.of(color));
      const left = -scoreboard.points[color];
      gains[color] = logistic(odds[0]) * left + logistic(odds[1]) * scoreboard.bonusFor(color);
    }
    return gains;
  }
}
