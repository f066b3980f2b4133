import { type Cell, columnOf, lowestBit, MAX_SIZE, ROW, rowOf } from './cells.js';
import { originOf, type Placement, shapeAt } from './move.js';
import { type Hand, type PieceShape, SHAPES } from './pieces.js';

/** Room for any list of placements: no position has more than the empty 26×26 board has places. */
export const newPlacementList = (): Int32Array => new Int32Array(SHAPES.length * MAX_SIZE ** 2);

/** Five cells for each shape, so that an inner loop has no branch. A small shape repeats its first. */
export const fiveCellsOf = (shapes: readonly PieceShape[]): Int32Array =>
  Int32Array.from(
    shapes.flatMap(({ cells }) => [0, 1, 2, 3, 4].map((index) => cells[index] ?? cells[0])),
  );

const FIVE_CELLS = fiveCellsOf(SHAPES);

// Filled anew by each call of `placements`, and read by nothing else.
const usableRows = new Int32Array(ROW);
const cornerRows = new Int32Array(ROW);

/**
 * The squares of a board as bits, one integer a row: a layer for the empty squares and one for each
 * colour. It is mutable, for searches. Colours are indexes into `COLORS`.
 */
export class Board {
  constructor(
    readonly height: number,
    /** Row `y` of the empty squares is at `y`; that of a colour at `layerOf(color) + y`. */
    readonly rows = new Int32Array(5 * ROW),
  ) {}

  clone(): Board {
    return new Board(this.height, this.rows.slice());
  }

  /** Makes a square part of the board, or takes an empty one out of it. */
  toggleSquare(cell: Cell): void {
    this.rows[rowOf(cell)] ^= 1 << columnOf(cell);
  }

  /** Puts a piece down, or lifts it if it lies there. */
  toggle(color: number, placement: Placement): void {
    const origin = originOf(placement);
    for (const cell of shapeAt(placement).cells) {
      this.toggleSquare(origin + cell);
      this.rows[layerOf(color) + rowOf(origin + cell)] ^= 1 << columnOf(origin + cell);
    }
  }

  /** The empty squares of a row that share no side with the colour. */
  usable(color: number, row: number): number {
    const { rows } = this;
    const at = layerOf(color) + row;
    return rows[row] & ~((rows[at] << 1) | (rows[at] >> 1) | rows[at - 1] | rows[at + 1]);
  }

  /** The usable squares of a row that meet the colour at a corner. */
  corners(color: number, row: number): number {
    const at = layerOf(color) + row;
    const aboveOrBelow = this.rows[at - 1] | this.rows[at + 1];
    return ((aboveOrBelow << 1) | (aboveOrBelow >> 1)) & this.usable(color, row);
  }

  /**
   * Writes a colour's legal placements to the start of `list` and returns their number. A piece must cover an
   * open corner or one of `starts`, which is empty once the colour is on the board. The list may
   * stop short once it holds `enough`.
   */
  placements(
    list: Int32Array,
    color: number,
    hand: Hand,
    starts: readonly Cell[],
    enough = list.length,
  ): number {
    const { height } = this;
    for (let row = 0; row < height; row++) {
      usableRows[row] = this.usable(color, row);
      cornerRows[row] = this.corners(color, row);
    }
    usableRows.fill(0, height);
    for (const cell of starts) cornerRows[rowOf(cell)] |= 1 << columnOf(cell);

    let rowsWithCorners = 0;
    for (let row = 0; row < height; row++) if (cornerRows[row]) rowsWithCorners |= 1 << row;

    let count = 0;
    for (let id = 0; id < SHAPES.length && count < enough; id++) {
      const shape = SHAPES[id];
      if (!(hand & shape.bit)) continue;
      let inReach = rowsWithCorners;
      for (let up = 1; up < shape.height; up++) inReach |= inReach >> 1;
      count = addPlacements(list, count, id, inReach);
    }
    return count;
  }
}

export const layerOf = (color: number): number => (color + 1) * ROW;

/**
 * Tries a shape on each of `rows`, in every column at once: shifting each row that it spans by a square's
 * offset lines that square up with the shape's origin. A shift uses only the low five bits of its
 * count, which for a cell are its column.
 */
function addPlacements(list: Int32Array, count: number, id: number, rows: number) {
  const a = FIVE_CELLS[id * 5];
  const b = FIVE_CELLS[id * 5 + 1];
  const c = FIVE_CELLS[id * 5 + 2];
  const d = FIVE_CELLS[id * 5 + 3];
  const e = FIVE_CELLS[id * 5 + 4];
  const usable = usableRows;
  const corners = cornerRows;
  for (; rows; rows &= rows - 1) {
    const row = lowestBit(rows);
    let origins =
      (usable[row + (a >> 5)] >> a) &
      (usable[row + (b >> 5)] >> b) &
      (usable[row + (c >> 5)] >> c) &
      (usable[row + (d >> 5)] >> d) &
      (usable[row + (e >> 5)] >> e);
    if (!origins) continue;
    origins &=
      (corners[row + (a >> 5)] >> a) |
      (corners[row + (b >> 5)] >> b) |
      (corners[row + (c >> 5)] >> c) |
      (corners[row + (d >> 5)] >> d) |
      (corners[row + (e >> 5)] >> e);
    for (; origins; origins &= origins - 1) {
      list[count++] = (id << 10) | (row << 5) | lowestBit(origins);
    }
  }
  return count;
}
