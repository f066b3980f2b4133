/**
 * A square as a number, `row * 32 + column`, counted from a1. Sorting cells gives the order of
 * notation, and a step off the side of a board lands on a column that no board has.
 */
export type Cell = number;

export const MAX_SIZE = 26;
export const ROW = 32;

export const SIDE_STEPS = [-ROW, -1, 1, ROW];
export const CORNER_STEPS = [-ROW - 1, -ROW + 1, ROW - 1, ROW + 1];

export const cellAt = (column: number, row: number): Cell => row * ROW + column;
export const columnOf = (cell: Cell): number => cell & 31;
export const rowOf = (cell: Cell): number => cell >> 5;

export const columnName = (column: number): string => String.fromCharCode(97 + column);
export const squareOf = (cell: Cell): string => columnName(columnOf(cell)) + (rowOf(cell) + 1);

/** The squares of some cells, each once, in the order of notation. */
export const squaresOf = (cells: readonly Cell[]): string[] =>
  [...new Set(cells)].sort((a, b) => a - b).map(squareOf);

export const isSquare = (word: string): boolean => /^[a-z]\d+$/.test(word);

/** The cell of a lower-case square such as `b20`. It may lie beyond any board. */
export const cellOf = (square: string): Cell =>
  cellAt(square.charCodeAt(0) - 97, Math.min(Number(square.slice(1)), 99) - 1);

export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** The cells whose bits are set, given an integer for each row, in the order of notation. */
export function cellsWhere(height: number, bitsOf: (row: number) => number): Cell[] {
  const cells = [];
  for (let row = 0; row < height; row++) {
    for (let left = bitsOf(row); left; left &= left - 1) cells.push(cellAt(lowestBit(left), row));
  }
  return cells;
}

/** Every cell of a board of this size. */
export const cellsIn = (width: number, height: number): Cell[] =>
  cellsWhere(height, () => (1 << width) - 1);

/** A rectangle, as its outermost columns and rows. */
export interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

/** The smallest rectangle around some cells. */
export function boundsOf(cells: readonly Cell[]): Bounds {
  let left = Infinity;
  let right = -Infinity;
  let bottom = Infinity;
  let top = -Infinity;
  for (const cell of cells) {
    left = Math.min(left, columnOf(cell));
    right = Math.max(right, columnOf(cell));
    bottom = Math.min(bottom, rowOf(cell));
    top = Math.max(top, rowOf(cell));
  }
  return { left, right, bottom, top };
}

export const isWithin = ({ left, right, bottom, top }: Bounds, cell: Cell): boolean =>
  columnOf(cell) >= left && columnOf(cell) <= right && rowOf(cell) >= bottom && rowOf(cell) <= top;

/** Divides some cells into groups that are joined by their sides, and are all of one kind. */
export function groupsOf(cells: Iterable<Cell>, kindOf?: (cell: Cell) => unknown): Cell[][] {
  const groups: Cell[][] = [];
  const unvisited = new Set(cells);
  for (const first of unvisited) {
    const group = [first];
    unvisited.delete(first);
    for (const cell of group) {
      for (const step of SIDE_STEPS) {
        const next = cell + step;
        if (kindOf?.(next) === kindOf?.(first) && unvisited.delete(next)) group.push(next);
      }
    }
    groups.push(group);
  }
  return groups;
}

/** The nearest value in a range, such as the nearest column that a board has. */
export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));
