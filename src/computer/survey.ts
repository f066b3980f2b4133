import { layerOf } from '../engine/board.js';
import { type Cell, cellAt, cellsWhere, lowestBit, ROW, rowOf } from '../engine/cells.js';
import { originOf, shapeAt } from '../engine/move.js';
import type { Simulation } from './simulation.js';

/** Some squares for each colour, as bits, in layers like those of a `Board`. */
export type Zone = Int32Array;

export const newZone = (): Zone => new Int32Array(6 * ROW);

/** 1 if the colour's layer has the cell, which may be just off the board, and else 0. */
export const bitAt = (zone: Zone, color: number, cell: Cell): number =>
  (zone[layerOf(color) + rowOf(cell)] >> cell) & 1;

/** Where each colour can go from a simulation's present position. */
export class Survey {
  /** For each colour, its number of legal moves. */
  readonly moves = new Int32Array(4);
  /** The same by piece, at `color * 32 + piece`. */
  readonly pieceMoves = new Int32Array(4 * 32);
  /** The same by the square that they cover, at `cell * 4 + color`. */
  readonly reach = new Int32Array(4 * ROW * ROW);
  /** For each colour, the sum of its shares in the moves that cover each square. */
  readonly influence = new Float64Array(4);
  readonly usable = newZone();
  /**
   * Ever wider: the open corners, those and their neighbours, all that one move can cover, and
   * about as far as two moves and three moves can get.
   */
  readonly zones = [0, 1, 2, 3, 4].map(newZone);
  readonly height: number;

  constructor(readonly simulation: Simulation) {
    this.height = simulation.board.height;
  }

  /** Leaves in `simulation.found` the moves of the colour whose turn it is. */
  update(): void {
    const { owners, color: mover } = this.simulation;
    const [corners, near, first, second, third] = this.zones;
    this.reach.fill(0);
    this.pieceMoves.fill(0);
    for (let step = 1; step <= owners.length; step++) this.#count((mover + step) % owners.length);
    for (let color = 0; color < owners.length; color++) {
      this.#share(color);
      this.spread(color, corners, near, first, false, 1);
      this.spread(color, first, second, this.usable, true, 3);
      this.spread(color, second, third, this.usable, true, 4);
    }
  }

  #count(color: number): void {
    const { reach, pieceMoves, simulation } = this;
    const count = (this.moves[color] = simulation.movesOf(color));
    for (let index = 0; index < count; index++) {
      const { bit, cells } = shapeAt(simulation.found[index]);
      const origin = originOf(simulation.found[index]);
      pieceMoves[color * 32 + lowestBit(bit)]++;
      for (let at = 0; at < cells.length; at++) reach[(origin + cells[at]) * 4 + color]++;
    }
  }

  #share(color: number): void {
    const { reach, zones, simulation } = this;
    let sum = 0;
    for (let row = 0; row < this.height; row++) {
      let reached = 0;
      const usable = (this.usable[layerOf(color) + row] = simulation.board.usable(color, row));
      for (let left = this.moves[color] && usable; left; left &= left - 1) {
        const at = cellAt(lowestBit(left), row) * 4;
        if (!reach[at + color]) continue;
        reached |= left & -left;
        sum += reach[at + color] / (3 + reach[at] + reach[at + 1] + reach[at + 2] + reach[at + 3]);
      }
      zones[0][layerOf(color) + row] = reached & simulation.board.corners(color, row);
      zones[2][layerOf(color) + row] = reached;
    }
    this.influence[color] = sum;
  }

  /** Widens a zone by some steps to the side. The first may be across a corner, to a new piece. */
  spread(color: number, from: Zone, to: Zone, within: Zone, leap: boolean, steps: number): void {
    const end = layerOf(color) + this.height;
    for (; steps--; from = to, leap = false) {
      let below = 0;
      for (let at = layerOf(color); at < end; at++) {
        const level = from[at];
        const upright = below | level | from[at + 1];
        const sideways = leap ? upright : level;
        to[at] = (upright | (sideways << 1) | (sideways >> 1)) & within[at];
        below = level;
      }
    }
  }

  cellsOf(zone: Zone, color: number): Cell[] {
    return cellsWhere(this.height, (row) => zone[layerOf(color) + row]);
  }
}
