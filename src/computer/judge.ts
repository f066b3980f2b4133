import { type Cell, columnOf, lowestBit, ROW, rowOf, SIDE_STEPS } from '../engine/cells.js';
import { neighborsOf } from '../engine/neighbors.js';
import { originOf, type Placement, shapeAt } from '../engine/move.js';
import { SHAPES } from '../engine/pieces.js';
import type { Random } from '../engine/random.js';
import { Network } from './network.js';
import { bitAt, newZone, type Survey } from './survey.js';
import { PIECE_WEIGHTS, SQUARE_WEIGHTS } from './weights.js';

export const TRAITS = 17;

/** Added to a cell to index an array of squares, so that the row below the board has a place. */
export const MARGIN = 2 * ROW;

const newSquares = (): Float64Array => new Float64Array(ROW * ROW);

const knownTerms: number[][] = [];

/** The answers that a shape at a1 adds up: three a square, as in `Judge`. */
export const termsOf = (id: number): number[] =>
  (knownTerms[id] ??= [SHAPES[id].cells, neighborsOf(id).corners, neighborsOf(id).sides].flatMap(
    (cells, answer) => cells.map((cell) => 3 * (cell + MARGIN) + answer),
  ));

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
  readonly #answers = new Float64Array(3 * ROW * ROW);
  /** For each colour, how much room that it cannot reach yet lies near each square. */
  readonly #rooms = [0, 1, 2, 3].map(newSquares);
  readonly #spare = newSquares();

  constructor(survey: Survey) {
    this.#survey = survey;
  }

  /**
   * Surveys the position, and rates the moves of the colour whose turn it is. It may leave out
   * those that are worth less than the best by more than `margin`.
   */
  candidates(margin = Infinity): Candidate[] {
    const survey = this.#survey;
    const { color, player, owners, points } = survey.simulation;
    survey.update();
    owners.forEach((owner, each) => {
      if (each === color || owner !== player) this.#findRoom(each);
    });
    const answers = this.#answers.fill(0);
    survey.spread(color, survey.zones[2], this.#touched, survey.usable, true, 1);
    for (const cell of survey.cellsOf(this.#touched, color)) {
      answers.set(this.#network.run(this.traitsAt(cell)), 3 * (cell + MARGIN));
    }

    const early = earliness(points[color]);
    const candidates: Candidate[] = [];
    let least = -Infinity;
    for (let index = 0; index < survey.moves[color]; index++) {
      const placement = survey.simulation.found[index];
      const { id, bit } = shapeAt(placement);
      const terms = termsOf(id);
      const origin = 3 * originOf(placement);
      const piece = 2 * lowestBit(bit);
      let worth = (PIECE_WEIGHTS[piece] + PIECE_WEIGHTS[piece + 1] * early) / 10;
      for (let at = 0; at < terms.length; at++) worth += answers[origin + terms[at]];
      if (worth < least) continue;
      least = Math.max(least, worth - margin);
      candidates.push({ placement, worth });
    }
    return candidates.filter(({ worth }) => worth >= least);
  }

  /** Room seeps from square to square, but only through those that the colour can get to. */
  #findRoom(color: number): void {
    const survey = this.#survey;
    const cells = survey.cellsOf(survey.zones[4], color);
    let from = this.#spare.fill(0);
    let to = this.#rooms[color].fill(0);
    for (const cell of cells) from[cell + MARGIN] = 1 - bitAt(survey.zones[2], color, cell);
    for (let round = 0; round < 3; round++) {
      for (const cell of cells) {
        const at = cell + MARGIN;
        to[at] = 0.2 * (from[at] + from[at - 1] + from[at + 1] + from[at - ROW] + from[at + ROW]);
      }
      [from, to] = [to, from];
    }
  }

  /** What the network reads of a square that the mover can use. Call `candidates` first. */
  traitsAt(cell: Cell): Float64Array {
    const { reach, zones, usable, simulation } = this.#survey;
    const { color, player, owners, points, game } = simulation;
    const traits = this.#traits.fill(0);
    for (let each = 0; each < owners.length; each++) {
      if (!bitAt(usable, each, cell)) continue;
      const moves = Math.sqrt(Math.sqrt(reach[cell * 4 + each])) / 2;
      // The same three traits for the mover, its rivals and its partner, and more for the first two.
      const side = each === color ? 0 : owners[each] === player ? 2 : 1;
      traits[3 * side]++;
      traits[3 * side + 1] += bitAt(zones[0], each, cell);
      traits[3 * side + 2] += moves;
      if (side === 2) continue;
      const room = Math.sqrt(this.#rooms[each][cell + MARGIN]);
      traits[9 + 2 * side] += room;
      for (const step of SIDE_STEPS) traits[10 + 2 * side] += bitAt(usable, each, cell + step) / 4;
      if (side && moves) traits[13] += room;
    }
    const across = (2 * columnOf(cell) + 1) / game.position.width - 1;
    const up = (2 * rowOf(cell) + 1) / game.position.height - 1;
    traits[14] = Math.sqrt(across * across + up * up);
    traits[15] = earliness(points[color]);
    traits[16] = owners.length / 2 - 1;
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
