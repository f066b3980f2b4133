import { layerOf } from '../engine/board.js';
import { cellAt, lowestBit, ROW } from '../engine/cells.js';
import { originOf } from '../engine/move.js';
import { SHAPES } from '../engine/pieces.js';
import { lazily } from './lazily.js';
import type { Simulation } from './simulation.js';
import { newZone, Spreader } from './zones.js';

/** A slot past the board, where a small shape's missing squares are counted to save a branch. */
const BEYOND = ROW * ROW;

/** For each shape: its piece's index, then where in `covers` its five squares are counted. */
const shapeOffsets = lazily(() =>
  Int32Array.from(
    SHAPES.flatMap(({ bit, cells }) => [
      lowestBit(bit),
      ...[0, 1, 2, 3, 4].map((index) => 4 * (cells[index] ?? BEYOND + index)),
    ]),
  ),
);

/** Where each colour can go from a simulation's present position. */
export class Mobility {
  /** For each colour, its number of legal moves. */
  readonly moves = new Int32Array(4);
  /** The same by piece, at `color * 32 + piece`. */
  readonly pieceMoves = new Int32Array(4 * 32);
  /** The same by the square that they cover, at `cell * 4 + color`. */
  readonly covers = new Int32Array(4 * 2 * BEYOND);
  /** For each colour, the sum of its shares in the moves that cover each square. */
  readonly influence = new Float64Array(4);
  readonly usable = newZone();
  /** The open corners on which some piece fits. */
  readonly corners = newZone();
  /** The `corners` and the squares next to them. */
  readonly nearCorners = newZone();
  /** All that one move can cover, and about as far as two and three moves can get. */
  readonly inMoves = [newZone(), newZone(), newZone()];
  /** What each colour would get if all spread in turn: after one, two, three and four turns. */
  readonly claims = [newZone(), newZone(), newZone(), newZone()];
  readonly spreader: Spreader;
  readonly height: number;
  readonly #unclaimed = new Int32Array(ROW);
  readonly #claimable = newZone();

  constructor(readonly simulation: Simulation) {
    this.height = simulation.board.height;
    this.spreader = new Spreader(this.height);
  }

  /** Leaves in `simulation.listed` the moves of the colour whose turn it is. */
  update(): void {
    const { spreader, usable, inMoves } = this;
    const { owners, color: mover } = this.simulation.scoreboard;
    this.covers.fill(0, 0, 4 * ROW * this.height);
    this.pieceMoves.fill(0);
    for (let step = 1; step <= owners.length; step++) this.#count((mover + step) % owners.length);
    for (let color = 0; color < owners.length; color++) {
      this.#findCovered(color);
      spreader.walk(color, this.corners, this.nearCorners, inMoves[0], 1);
      spreader.jump(color, inMoves[0], inMoves[1], usable, 2);
      spreader.jump(color, inMoves[1], inMoves[2], usable, 3);
    }
    this.#unclaimed.fill(-1);
    for (let turn = 0; turn < this.claims.length; turn++) {
      for (let wait = 0; wait < owners.length; wait++) {
        this.#claim((mover + wait) % owners.length, turn);
      }
    }
  }

  #count(color: number): void {
    const { covers, pieceMoves, simulation } = this;
    const { listed } = simulation;
    const offsets = shapeOffsets();
    const count = (this.moves[color] = simulation.listMoves(color));
    for (let index = 0; index < count; index++) {
      const shape = 6 * (listed[index] >> 10);
      const origin = 4 * originOf(listed[index]) + color;
      pieceMoves[color * 32 + offsets[shape]]++;
      covers[origin + offsets[shape + 1]]++;
      covers[origin + offsets[shape + 2]]++;
      covers[origin + offsets[shape + 3]]++;
      covers[origin + offsets[shape + 4]]++;
      covers[origin + offsets[shape + 5]]++;
    }
  }

  #findCovered(color: number): void {
    const { covers } = this;
    const { board } = this.simulation;
    let sum = 0;
    for (let row = 0; row < this.height; row++) {
      let covered = 0;
      const usable = (this.usable[layerOf(color) + row] = board.usable(color, row));
      for (let left = this.moves[color] && usable; left; left &= left - 1) {
        const at = cellAt(lowestBit(left), row) * 4;
        if (!covers[at + color]) continue;
        covered |= left & -left;
        const all = covers[at] + covers[at + 1] + covers[at + 2] + covers[at + 3];
        sum += covers[at + color] / (3 + all);
      }
      this.corners[layerOf(color) + row] = covered & board.corners(color, row);
      this.inMoves[0][layerOf(color) + row] = covered;
    }
    this.influence[color] = sum;
  }

  #claim(color: number, turn: number): void {
    const { spreader, height } = this;
    const layer = layerOf(color);
    const unclaimed = this.#unclaimed;
    const claimable = this.#claimable;
    const claim = this.claims[turn];
    if (turn === 0) {
      for (let row = 0, at = layer; row < height; row++, at++) {
        claimable[at] = this.inMoves[0][at] & unclaimed[row];
        claim[at] = this.corners[at] & unclaimed[row];
      }
      spreader.walk(color, claim, claim, claimable, 1);
    } else {
      const before = this.claims[turn - 1];
      for (let row = 0, at = layer; row < height; row++, at++) {
        claimable[at] = (this.usable[at] & unclaimed[row]) | before[at];
      }
      spreader.jump(color, before, claim, claimable, turn - 1);
    }
    for (let row = 0; row < height; row++) unclaimed[row] &= ~claim[layer + row];
  }
}
