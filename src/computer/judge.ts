import { cellsIn, columnOf, ROW, rowOf } from '../engine/cells.js';
import type { Placement } from '../engine/move.js';
import { piecesIn } from '../engine/pieces.js';
import { type Glance, GLANCE_TRAITS, sidesOf, traitsOf } from './glance.js';
import { MARGIN, SQUARES } from './outlines.js';
import { found, type Simulation, USABLE } from './simulation.js';
import { WEIGHTS } from './weights.js';

export const TRAITS = GLANCE_TRAITS + 11;
export const UNITS = 10;

/** A legal move, and the logarithm of how likely it is to be the best, up to a constant. */
export interface Candidate {
  readonly placement: Placement;
  readonly worth: number;
}

const squareMap = (): Float32Array => new Float32Array(SQUARES);

/**
 * A careful opinion of moves. A small network reads the traits of each square and says what it is
 * worth to cover it, to open it as a corner and to lie beside it. A move adds up its squares.
 */
export class Judge {
  readonly #simulation: Simulation;
  readonly #glance: Glance;
  readonly #board: number[];
  /** For each unit, a weight for each trait and then for each of the three answers. */
  readonly #weights = Float32Array.from(WEIGHTS.network, (weight) => weight / 100);
  /** For each colour, how many of its legal moves cover each square. */
  readonly #reach: Float32Array[];
  /** For each colour, how much room that it cannot reach yet lies near each square. */
  readonly #room: Float32Array[];
  readonly #spare = squareMap();
  readonly #answers = new Float32Array(3 * SQUARES);
  #friends = 0;
  #rivals = 0;
  #stage = 0;

  constructor(simulation: Simulation, glance: Glance) {
    const { position } = simulation.game;
    this.#simulation = simulation;
    this.#glance = glance;
    this.#board = cellsIn(position.width, position.height).map((cell) => cell + MARGIN);
    this.#reach = simulation.owners.map(squareMap);
    this.#room = simulation.owners.map(squareMap);
  }

  /** The moves of the colour whose turn it is, which must have some. */
  candidates(): Candidate[] {
    const simulation = this.#simulation;
    const { color, player, owners, outlines, hands } = simulation;
    [this.#friends, this.#rivals] = sidesOf(simulation, color, player);
    this.#stage = piecesIn(hands[color]).length / 21;
    // The mover comes last, which leaves its moves in `found`.
    let count = 0;
    for (let step = 1; step <= owners.length; step++) {
      count = this.#survey((color + step) % owners.length);
    }
    this.#answers.fill(NaN);
    const table = this.#glance.table();
    const candidates: Candidate[] = [];
    for (let index = 0; index < count; index++) {
      const placement = found[index];
      const { covered, corners, sides } = outlines[placement >> 10];
      const origin = placement & 1023;
      const worth =
        this.#glance.worth(table, placement) +
        this.#sum(origin, covered, 0) +
        this.#sum(origin, corners, 1) +
        this.#sum(origin, sides, 2);
      candidates.push({ placement, worth });
    }
    return candidates;
  }

  #survey(color: number): number {
    const { squares, outlines } = this.#simulation;
    const count = this.#simulation.movesOf(color);
    const reach = this.#reach[color].fill(0);
    for (let index = 0; index < count; index++) {
      const { covered } = outlines[found[index] >> 10];
      for (let at = 0; at < covered.length; at++) reach[(found[index] & 1023) + covered[at]]++;
    }

    // Room seeps from square to square, but only through those that the colour can use.
    const board = this.#board;
    let from = this.#spare;
    let to = this.#room[color];
    for (const square of board) from[square] = reach[square] ? 0 : (squares[square] >> color) & 1;
    for (let round = 0; round < 3; round++) {
      for (let index = 0; index < board.length; index++) {
        const at = board[index];
        const near = from[at] + from[at - 1] + from[at + 1] + from[at - ROW] + from[at + ROW];
        to[at] = near * 0.2 * ((squares[at] >> color) & 1);
      }
      [from, to] = [to, from];
    }
    return count;
  }

  /** What the network reads, for a square that the mover can use. Call `candidates` first. */
  traitsAt(square: number): number[] {
    const { squares, color, owners, game } = this.#simulation;
    let rivalReach = 0;
    let rivalRoom = 0;
    let threat = 0;
    let friendReach = 0;
    for (let other = 0; other < owners.length; other++) {
      const reach = this.#reach[other][square];
      const room = Math.sqrt(this.#room[other][square]);
      if ((this.#friends >> other) & 1) friendReach += reach;
      if ((this.#rivals >> other) & 1) {
        rivalReach += reach;
        rivalRoom += room;
        if (reach) threat += room;
      }
    }
    const usableSides = (colors: number) =>
      (Math.sign(squares[square - 1] & colors) +
        Math.sign(squares[square + 1] & colors) +
        Math.sign(squares[square - ROW] & colors) +
        Math.sign(squares[square + ROW] & colors)) /
      4;
    const across = (2 * columnOf(square) + 1) / game.position.width - 1;
    const up = (2 * rowOf(square - MARGIN) + 1) / game.position.height - 1;
    const traits = traitsOf(squares[square], color, this.#friends, this.#rivals);
    traits.push(
      squashed(this.#reach[color][square]),
      squashed(rivalReach),
      squashed(friendReach),
      Math.sqrt(this.#room[color][square]),
      rivalRoom,
      threat,
      usableSides(USABLE << color),
      usableSides(this.#rivals),
      Math.sqrt(across * across + up * up),
      this.#stage,
      owners.length / 2 - 1,
    );
    return traits;
  }

  #sum(origin: number, offsets: number[], answer: number): number {
    const answers = this.#answers;
    let sum = 0;
    for (let at = 0; at < offsets.length; at++) {
      const square = origin + offsets[at];
      if (isNaN(answers[3 * square])) this.#ask(square);
      sum += answers[3 * square + answer];
    }
    return sum;
  }

  #ask(square: number): void {
    const { squares, color } = this.#simulation;
    const weights = this.#weights;
    let [cover, open, adjoin] = [0, 0, 0];
    if (squares[square] & (USABLE << color)) {
      const traits = this.traitsAt(square);
      for (let at = 0; at < weights.length;) {
        let unit = 0;
        for (let trait = 0; trait < TRAITS; trait++) unit += traits[trait] * weights[at++];
        unit = Math.max(unit, 0);
        cover += unit * weights[at++];
        open += unit * weights[at++];
        adjoin += unit * weights[at++];
      }
    }
    this.#answers[3 * square] = cover;
    this.#answers[3 * square + 1] = open;
    this.#answers[3 * square + 2] = adjoin;
  }
}

const squashed = (count: number) => Math.sqrt(Math.sqrt(count)) / 2;
