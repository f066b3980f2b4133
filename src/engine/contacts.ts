import { type Cell, cellsWhere, columnOf, rowOf } from './cells.js';
import { type Color, COLORS } from './colors.js';
import { pieceAt, type Position } from './position.js';
import { DEFAULT_RULES, startsFor } from './rules.js';

/** The squares of which a colour's next piece must cover one: start squares, then open corners. */
export function openCorners(position: Position, color: Color, rules = DEFAULT_RULES): Cell[] {
  const corners = cellsWhere(position.height, (row) =>
    position.board.corners(COLORS.indexOf(color), row),
  );
  return [...new Set(startsFor(position, color, rules)), ...corners];
}

/** Whether a cell, which may be off the board, is empty and shares no side with the colour. */
export const isUsable = ({ board }: Position, color: Color, cell: Cell): boolean =>
  cell >= 0 &&
  rowOf(cell) < board.height &&
  !!((board.usable(COLORS.indexOf(color), rowOf(cell)) >> columnOf(cell)) & 1);

/** The empty squares that a colour can never cover, because they share a side with it. */
export function forbiddenCells(position: Position, color: Color): Cell[] {
  const { board } = position;
  return cellsWhere(
    board.height,
    (row) => board.rows[row] & ~board.usable(COLORS.indexOf(color), row),
  );
}

/** Each pair of one of `cells` and a square of the colour that is one of `steps` away from it. */
export function contacts(
  position: Position,
  color: Color,
  cells: readonly Cell[],
  steps: readonly number[],
): [Cell, Cell][] {
  return cells.flatMap((cell) =>
    steps
      .filter((step) => pieceAt(position, cell + step)?.color === color)
      .map((step): [Cell, Cell] => [cell, cell + step]),
  );
}
