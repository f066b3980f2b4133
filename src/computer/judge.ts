import { columnOf, ROW, rowOf } from '../engine/cells.js';
import { originOf, type Placement } from '../engine/move.js';
import type { Random } from '../engine/random.js';
import { REACH } from './fits.js';
import { Network } from './network.js';
import { MARGIN, SQUARES } from './outlines.js';
import { CORNER, found, RECENT, USABLE } from './simulation.js';
import { newZone, squareAt, type Survey } from './survey.js';
import { PIECE_WEIGHTS, SQUARE_WEIGHTS } from './weights.js';

export const TRAITS = 18;

const { sqrt } = Math;

/** A legal move, and the logarithm of how likely it is to be the best, up to a constant. */
export interface Candidate {
  readonly placement: Placement;
  readonly worth: number;
}

/**
 * Rates moves without playing them. A small network reads the traits of a square and says what it
 * is worth to cover it, to open it as a corner and to lie beside it. A move adds up its squares.
 */
export class Judge {
  readonly #survey: Survey;
  readonly #network = new Network(SQUARE_WEIGHTS, 3);
  readonly #traits = new Float64Array(TRAITS);
  readonly #touched = newZone();
  readonly #answers = new Float32Array(3 * SQUARES);
  /** For each colour, how much room that it cannot reach yet lies near each square. */
  readonly #rooms = [0, 1, 2, 3].map((): Float32Array => new Float32Array(SQUARES));
  readonly #spare: Float32Array = new Float32Array(SQUARES);
  readonly #open = new Int32Array(SQUARES);

  constructor(survey: Survey) {
    this.#survey = survey;
  }

  /**
   * Surveys the position, and rates the moves of the colour whose turn it is. It may leave out
   * those that are worth less than the best by more than `margin`.
   */
  candidates(margin = Infinity): Candidate[] {
    const survey = this.#survey;
    const { color, player, owners, outlines, points } = survey.simulation;
    survey.update();
    owners.forEach((owner, each) => {
      if (each === color || owner !== player) this.#findRoom(each);
    });
    const answers = this.#askAboutSquares(color);
    const early = earliness(points[color]);
    const candidates: Candidate[] = [];
    let least = -Infinity;
    for (let index = 0; index < survey.moves[color]; index++) {
      const placement = found[index];
      const { piece, terms } = outlines[placement >> 10];
      const origin = 3 * originOf(placement);
      let worth = (PIECE_WEIGHTS[2 * piece] + PIECE_WEIGHTS[2 * piece + 1] * early) / 100;
      for (let at = 0; at < terms.length; at++) worth += answers[origin + terms[at]];
      if (worth < least) continue;
      least = Math.max(least, worth - margin);
      candidates.push({ placement, worth });
    }
    return candidates.filter(({ worth }) => worth >= least);
  }

  /** Gives three answers a square. They are 0 where the colour could never go. */
  #askAboutSquares(color: number): Float32Array {
    const survey = this.#survey;
    const answers = this.#answers.fill(0);
    survey.spread(color, survey.zones[2], this.#touched, survey.simulation.usable, true, 1);
    for (let row = REACH; row < survey.end; row++) {
      for (let left = this.#touched[color * ROW + row]; left; left &= left - 1) {
        const square = squareAt(row, left);
        const outputs = this.#network.run(this.traitsAt(square));
        for (let at = 0; at < 3; at++) answers[3 * square + at] = outputs[at];
      }
    }
    return answers;
  }

  /** Room seeps from square to square, but only through those that the colour can get to. */
  #findRoom(color: number): void {
    const { zones, reach, end } = this.#survey;
    const open = this.#open;
    let from = this.#spare.fill(0);
    let to = this.#rooms[color].fill(0);
    let count = 0;
    for (let row = REACH; row < end; row++) {
      for (let left = zones[4][color * ROW + row]; left; left &= left - 1) {
        const square = (open[count++] = squareAt(row, left));
        from[square] = reach[square * 4 + color] ? 0 : 1;
      }
    }
    for (let round = 0; round < 3; round++) {
      for (let index = 0; index < count; index++) {
        const at = open[index];
        to[at] = 0.2 * (from[at] + from[at - 1] + from[at + 1] + from[at - ROW] + from[at + ROW]);
      }
      [from, to] = [to, from];
    }
  }

  /** What the network reads of a square that the mover can use. Call `candidates` first. */
  traitsAt(square: number): Float64Array {
    const { reach, simulation } = this.#survey;
    const { squares, color, player, owners, points, game } = simulation;
    const flags = squares[square];
    const traits = this.#traits;
    for (let at = 0; at < TRAITS; at++) traits[at] = 0;
    for (let each = 0; each < owners.length; each++) {
      if (!(flags & (USABLE << each))) continue;
      const isCorner = flags & (CORNER << each) ? 1 : 0;
      const moves = sqrt(sqrt(reach[square * 4 + each])) / 2;
      const isRival = each !== color && owners[each] !== player;
      // The same three traits for the mover, its partner and its rivals.
      const first = each === color ? 0 : isRival ? 3 : 6;
      traits[first]++;
      traits[first + 1] += isCorner;
      traits[first + 2] += moves;
      if (first === 6) continue;
      const room = sqrt(this.#rooms[each][square]);
      const sides =
        ((squares[square - 1] >> each) & USABLE) +
        ((squares[square + 1] >> each) & USABLE) +
        ((squares[square - ROW] >> each) & USABLE) +
        ((squares[square + ROW] >> each) & USABLE);
      traits[isRival ? 11 : 9] += room;
      traits[isRival ? 12 : 10] += sides / 4;
      if (isRival && moves) traits[13] += room;
      if (isRival && flags & RECENT) traits[14] += isCorner;
    }
    const across = (2 * columnOf(square) + 1) / game.position.width - 1;
    const up = (2 * rowOf(square - MARGIN) + 1) / game.position.height - 1;
    traits[15] = sqrt(across * across + up * up);
    traits[16] = earliness(points[color]);
    traits[17] = owners.length / 2 - 1;
    return traits;
  }
}

/** From 1 with a full hand to -1 with none. */
export const earliness = (points: number): number => -points / 44.5 - 1;

/** The best first. Given `random`, moves that are nearly as good as each other take turns at that. */
export const ranked = (candidates: Candidate[], random?: Random): Candidate[] =>
  (random
    ? candidates.map(({ placement, worth }) => ({ placement, worth: worth + random(100) / 100 }))
    : candidates
  ).sort((a, b) => b.worth - a.worth);
