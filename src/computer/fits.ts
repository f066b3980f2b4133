import { type Cell, columnOf, ROW, rowOf, SIDE_STEPS } from '../engine/cells.js';
import { placementOf } from '../engine/move.js';
import { type Hand, SHAPES } from '../engine/pieces.js';
import type { Work } from '../engine/slices.js';

/** How far a piece can reach from a square that it covers. */
export const REACH = 4;

/**
 * Whether a placement fits at a square depends on twelve short lines of bits: the nine rows of the
 * diamond within reach of the square, and the hand in three parts.
 */
const LINE_WIDTHS = [1, 3, 5, 7, 9, 7, 5, 3, 1, 7, 7, 7];

interface Table {
  /** The placements that cover a1, even those that hang off the board. */
  readonly placements: Int32Array;
  /** The integers that it takes to give each placement a bit. */
  readonly words: number;
  /** At `(line * 512 + bits) * words`, the placements that such a line allows. */
  readonly allowed: Int32Array;
}

/** One for each set of usable sides that a square can have. The fewer sides, the shorter. */
const tables: Table[] = [];

export function* preparingTables(): Work<void> {
  for (let sides = 0; sides < 16; sides++) tables[sides] ??= yield* preparingTable(sides);
}

function* preparingTable(sides: number): Work<Table> {
  const closedSides = SIDE_STEPS.filter((_, side) => !((sides >> side) & 1));
  const entries = SHAPES.flatMap((shape) =>
    shape.cells
      .filter((anchor) => !closedSides.some((step) => shape.cells.includes(anchor + step)))
      .map((anchor) => ({ shape, anchor })),
  );
  const words = (entries.length + 31) >> 5;
  const placements = new Int32Array(entries.length);
  const allowed = new Int32Array(LINE_WIDTHS.length * 512 * words);
  for (const [index, { shape, anchor }] of entries.entries()) {
    if (index % 16 === 0) yield;
    placements[index] = placementOf(shape, 0) - anchor;
    const needs = [...Array(9).fill(0), shape.bit & 127, (shape.bit >> 7) & 127, shape.bit >> 14];
    for (const cell of shape.cells) {
      const up = rowOf(cell) - rowOf(anchor);
      needs[REACH + up] |= 1 << (columnOf(cell) - columnOf(anchor) + REACH - Math.abs(up));
    }
    needs.forEach((need, line) => {
      for (let bits = need; bits < 1 << LINE_WIDTHS[line]; bits = (bits + 1) | need) {
        allowed[(line * 512 + bits) * words + (index >> 5)] |= 1 << index;
      }
    });
  }
  return { placements, words, allowed };
}

/** Where a colour's row is in an array of usable squares, which has a margin of `REACH` all round. */
export const rowIndex = (color: number, cell: Cell): number => color * ROW + rowOf(cell) + REACH;
export const columnBit = (cell: Cell): number => 1 << (columnOf(cell) + REACH);

/**
 * Appends to `found` each placement from the hand that covers a usable square and lies on usable
 * squares alone, trying 32 at a time. Returns the new count.
 */
export function fitsAt(
  usable: Int32Array,
  color: number,
  cell: Cell,
  hand: Hand,
  found: Int32Array,
  count: number,
): number {
  const row = rowIndex(color, cell);
  const column = columnOf(cell);
  const below = (usable[row - 1] >> (column + 1)) & 127;
  const level = (usable[row] >> column) & 511;
  const above = (usable[row + 1] >> (column + 1)) & 127;
  const sides = ((below >> 3) & 1) | ((level >> 2) & 2) | ((level >> 3) & 4) | (above & 8);
  const { placements, words, allowed } = tables[sides];

  const a = ((usable[row - 4] >> (column + 4)) & 1) * words;
  const b = (512 + ((usable[row - 3] >> (column + 3)) & 7)) * words;
  const c = (2 * 512 + ((usable[row - 2] >> (column + 2)) & 31)) * words;
  const d = (3 * 512 + below) * words;
  const e = (4 * 512 + level) * words;
  const f = (5 * 512 + above) * words;
  const g = (6 * 512 + ((usable[row + 2] >> (column + 2)) & 31)) * words;
  const h = (7 * 512 + ((usable[row + 3] >> (column + 3)) & 7)) * words;
  const i = (8 * 512 + ((usable[row + 4] >> (column + 4)) & 1)) * words;
  const j = (9 * 512 + (hand & 127)) * words;
  const k = (10 * 512 + ((hand >> 7) & 127)) * words;
  const l = (11 * 512 + (hand >> 14)) * words;
  for (let word = 0; word < words; word++) {
    let fits = allowed[d + word] & allowed[e + word] & allowed[f + word];
    fits &= allowed[a + word] & allowed[b + word] & allowed[c + word];
    fits &= allowed[g + word] & allowed[h + word] & allowed[i + word];
    fits &= allowed[j + word] & allowed[k + word] & allowed[l + word];
    for (; fits; fits &= fits - 1) {
      found[count++] = placements[word * 32 + 31 - Math.clz32(fits & -fits)] + cell;
    }
  }
  return count;
}
