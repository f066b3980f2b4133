import { layerOf } from '../engine/board.js';
import { type Cell, columnOf, rowOf } from '../engine/cells.js';

/** Some squares for each colour, as bits, in layers like those of a `Board`. */
export type Zone = Int32Array;

export const newZone = (layers = 4): Zone => new Int32Array(layerOf(layers + 1));

export function bitCount(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** 1 if the colour's layer has the cell, which may be just off the board, and else 0. */
export const bitAt = (zone: Zone, color: number, cell: Cell): number =>
  (zone[layerOf(color) + rowOf(cell)] >> columnOf(cell)) & 1;

// In a pattern from `patternAt`.
export const SIDES = 0b010_101_010;
export const CORNERS = 0b101_000_101;

/** The nine squares around a cell as bits, three to a row from the bottom. */
export function patternAt(zone: Zone, color: number, cell: Cell): number {
  const at = layerOf(color) + rowOf(cell);
  const column = columnOf(cell);
  return (
    (((zone[at - 1] << 1) >> column) & 7) |
    ((((zone[at] << 1) >> column) & 7) << 3) |
    ((((zone[at + 1] << 1) >> column) & 7) << 6)
  );
}

/** Widens a colour's layer of a zone as a piece would, `within` some squares. */
export class Spreader {
  constructor(readonly height: number) {}

  /** Takes some steps to the side. */
  walk(color: number, from: Zone, to: Zone, within: Zone, steps: number): void {
    const end = layerOf(color) + this.height;
    for (; steps > 0; steps--, from = to) {
      let below = 0;
      for (let at = layerOf(color); at < end; at++) {
        const row = from[at];
        to[at] = (below | row | from[at + 1] | (row << 1) | (row >> 1)) & within[at];
        below = row;
      }
    }
  }

  /** Takes one step, which may cross a corner to a new piece, and then some to the side. */
  jump(color: number, from: Zone, to: Zone, within: Zone, steps: number): void {
    const end = layerOf(color) + this.height;
    let below = 0;
    for (let at = layerOf(color); at < end; at++) {
      const rows = below | from[at] | from[at + 1];
      below = from[at];
      to[at] = (rows | (rows << 1) | (rows >> 1)) & within[at];
    }
    this.walk(color, to, to, within, steps);
  }
}
