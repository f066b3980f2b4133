import { layerOf } from '../engine/board.js';
import { type Cell, cellsWhere, lowestBit, ROW } from '../engine/cells.js';
import { originOf, type Placement, shapeAt } from '../engine/move.js';
import { neighborsOf, PIECES, SHAPES } from '../engine/pieces.js';
import type { Random } from '../engine/random.js';
import { lazily } from './lazily.js';
import type { Mobility } from './mobility.js';
import { Network } from './network.js';
import { MARGIN } from './room.js';
import { earliness, SquareFeatures } from './square-features.js';
import { PIECE_RATER, SQUARE_RATER } from './weights/rater.js';
import { newZone } from './zones.js';

/** A square is rated four ways: covered, opened, lain beside, and covered by a small piece. */
export const ANSWERS = 4;
const LARGE = 4;

/** For each shape at a1, where the answers that it adds up are. */
export const termsByShape = lazily(() =>
  SHAPES.map(({ id, cells }) => {
    const { corners, sides } = neighborsOf(id);
    const groups = [cells, corners, sides, cells.length < LARGE ? cells : []];
    return Int32Array.from(
      groups.flatMap((group, answer) => group.map((cell) => ANSWERS * (cell + MARGIN) + answer)),
    );
  }),
);

export const PIECE_FEATURES = 6;

/** What a piece's own worth depends on. Above all, one that has few places should take one. */
export function pieceFeatures({ pieceMoves, simulation }: Mobility, piece: number): number[] {
  const { color, points, owners } = simulation.scoreboard;
  const moves = pieceMoves[color * 32 + piece];
  const early = earliness(points[color]);
  return [1, early, early * early, Math.log(1 + moves) / 2, 2 / (1 + moves), owners.length / 2 - 1];
}

/** A legal move, and the logarithm of how likely it is to be the best, up to a constant. */
export interface Candidate {
  readonly placement: Placement;
  readonly rating: number;
}

export interface RaterNetworks {
  /** For each piece, the weight of each of its features, in hundredths. */
  readonly pieces: readonly number[];
  readonly squares: Network;
}

const shipped = lazily(() => ({ pieces: PIECE_RATER, squares: new Network(SQUARE_RATER) }));

/**
 * Rates moves without playing them. A network reads the features of a square and says what it is
 * worth to cover it, to open it as a corner and to lie beside it. A move adds up its squares.
 */
export class MoveRater {
  readonly features: SquareFeatures;
  readonly #mobility: Mobility;
  readonly #networks: RaterNetworks;
  readonly #touched = newZone();
  readonly #answers = new Float64Array(ANSWERS * ROW * ROW);
  readonly #pieces = new Float64Array(PIECES.length);

  constructor(mobility: Mobility, networks: RaterNetworks = shipped()) {
    this.#networks = networks;
    this.#mobility = mobility;
    this.features = new SquareFeatures(mobility);
  }

  /** Rates the moves of the colour on turn, but for any that are `margin` worse than the best. */
  candidates(margin = Infinity): Candidate[] {
    const { moves, simulation } = this.#mobility;
    this.#mobility.update();
    const answers = this.#rateSquares();
    const pieces = this.#ratePieces();
    const allTerms = termsByShape();
    const candidates: Candidate[] = [];
    let least = -Infinity;
    for (let index = 0, count = moves[simulation.scoreboard.color]; index < count; index++) {
      const placement = simulation.listed[index];
      const { id, bit } = shapeAt(placement);
      const terms = allTerms[id];
      const origin = ANSWERS * originOf(placement);
      let rating = pieces[lowestBit(bit)];
      for (let at = 0; at < terms.length; at++) rating += answers[origin + terms[at]];
      if (rating < least) continue;
      least = Math.max(least, rating - margin);
      candidates.push({ placement, rating });
    }
    return candidates.filter(({ rating }) => rating >= least);
  }

  #rateSquares(): Float64Array {
    const answers = this.#answers.fill(0, 0, ANSWERS * (ROW * this.#mobility.height + MARGIN));
    const network = this.#networks.squares;
    this.features.prepare();
    for (const cell of this.#touchedCells()) {
      const outputs = network.run(this.features.at(cell));
      for (let at = 0; at < ANSWERS; at++) answers[ANSWERS * (cell + MARGIN) + at] = outputs[at];
    }
    return answers;
  }

  /** The usable squares that some move covers or touches. */
  #touchedCells(): Cell[] {
    const { spreader, inMoves, usable, height, simulation } = this.#mobility;
    const { color } = simulation.scoreboard;
    spreader.jump(color, inMoves[0], this.#touched, usable, 0);
    return cellsWhere(height, (row) => this.#touched[layerOf(color) + row]);
  }

  #ratePieces(): Float64Array {
    const { color, hands } = this.#mobility.simulation.scoreboard;
    const weights = this.#networks.pieces;
    for (let left = hands[color]; left; left &= left - 1) {
      const piece = lowestBit(left);
      this.#pieces[piece] = pieceFeatures(this.#mobility, piece).reduce(
        (sum, feature, at) => sum + (feature * weights[piece * PIECE_FEATURES + at]) / 100,
        0,
      );
    }
    return this.#pieces;
  }
}

/** The best first. With `random`, moves whose ratings are close may change places. */
export const ranked = (candidates: Candidate[], random?: Random): Candidate[] =>
  (random
    ? candidates.map(({ placement, rating }) => ({ placement, rating: rating + random(100) / 100 }))
    : candidates
  ).sort((a, b) => b.rating - a.rating);
