import { lowestBit } from '../engine/board.js';
import { ROW } from '../engine/cells.js';
import { REACH } from './fits.js';
import { MARGIN, SQUARES } from './outlines.js';
import { CORNER, found, type Simulation } from './simulation.js';

/** Some squares for each colour, as bits, laid out like a simulation's usable squares. */
export type Zone = Int32Array;

export const newZone = (): Zone => new Int32Array(5 * ROW);

/** The square of the lowest of some bits in a row of a zone. */
export const squareAt = (row: number, bits: number): number =>
  MARGIN + (row - REACH) * ROW + lowestBit(bits) - REACH;

/** Where each colour can go from a simulation's present position. */
export class Survey {
  /** For each colour, its number of legal moves. */
  readonly moves = new Int32Array(4);
  /** The same by piece, at `color * 32 + piece`. */
  readonly pieceMoves = new Int32Array(4 * 32);
  /** The same by the square that they cover, at `square * 4 + color`. */
  readonly reach = new Int32Array(4 * SQUARES);
  /** For each colour, the sum of its shares in the moves that cover each square. */
  readonly influence = new Float64Array(4);
  /**
   * Ever wider: the open corners, those and their neighbours, all that one move can cover, and
   * about as far as two moves and three moves can get.
   */
  readonly zones = [0, 1, 2, 3, 4].map(newZone);
  /** The row of a zone after the board's last. */
  readonly end: number;

  constructor(readonly simulation: Simulation) {
    this.end = REACH + simulation.game.position.height;
  }

  /** Leaves in `found` the moves of the colour whose turn it is. */
  update(): void {
    const { owners, usable, color: mover } = this.simulation;
    const [corners, near, first, second, third] = this.zones;
    this.reach.fill(0);
    this.pieceMoves.fill(0);
    for (let step = 1; step <= owners.length; step++) this.#count((mover + step) % owners.length);
    this.#share();
    for (let color = 0; color < owners.length; color++) {
      this.spread(color, corners, near, first, false, 1);
      this.spread(color, first, second, usable, true, 3);
      this.spread(color, second, third, usable, true, 4);
    }
  }

  #count(color: number): void {
    const { reach, pieceMoves, simulation } = this;
    const { outlines } = simulation;
    const count = (this.moves[color] = simulation.movesOf(color));
    for (let index = 0; index < count; index++) {
      const { piece, covered } = outlines[found[index] >> 10];
      const origin = (found[index] & 1023) * 4 + color;
      const size = covered.length;
      pieceMoves[color * 32 + piece]++;
      // Written out, because a loop here slows the whole search.
      reach[origin + covered[0] * 4]++;
      if (size > 1) reach[origin + covered[1] * 4]++;
      if (size > 2) reach[origin + covered[2] * 4]++;
      if (size > 3) reach[origin + covered[3] * 4]++;
      if (size > 4) reach[origin + covered[4] * 4]++;
    }
  }

  #share(): void {
    const { reach, influence } = this;
    const { usable, squares, owners } = this.simulation;
    const [corners, , first] = this.zones;
    for (let color = 0; color < owners.length; color++) {
      let sum = 0;
      for (let row = REACH; row < this.end; row++) {
        let reached = 0;
        let open = 0;
        for (let left = this.moves[color] && usable[color * ROW + row]; left; left &= left - 1) {
          const square = squareAt(row, left);
          const at = square * 4;
          if (!reach[at + color]) continue;
          reached |= left & -left;
          open |= left & -left & (-(squares[square] & (CORNER << color)) >> 31);
          sum +=
            reach[at + color] / (3 + reach[at] + reach[at + 1] + reach[at + 2] + reach[at + 3]);
        }
        first[color * ROW + row] = reached;
        corners[color * ROW + row] = open;
      }
      influence[color] = sum;
    }
  }

  /** Widens a zone by some steps to the side. The first may be across a corner, to a new piece. */
  spread(color: number, from: Zone, to: Zone, within: Zone, leap: boolean, steps: number): void {
    const end = color * ROW + this.end;
    for (; steps--; from = to, leap = false) {
      let below = 0;
      for (let at = color * ROW + REACH; at < end; at++) {
        const level = from[at];
        const upright = below | level | from[at + 1];
        const sideways = leap ? upright : level;
        to[at] = (upright | (sideways << 1) | (sideways >> 1)) & within[at];
        below = level;
      }
    }
  }
}
