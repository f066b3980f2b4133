/** Where a colour may play: its open corners, the squares that are closed to it, and its moves. */
import { newPlacementList } from './board.js';
import { type Cell, cellsWhere, columnOf, rowOf } from './cells.js';
import { type Color, COLORS } from './colors.js';
import { type Move, moveAt, type Placement } from './move.js';
import { handBits, pieceAt, type Position } from './position.js';
import { DEFAULT_RULES, type Rules, startsFor } from './rules.js';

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

// Only this file reads it, and always before it returns.
const list = newPlacementList();

function fillList(position: Position, color: Color, rules: Rules, enough?: number): number {
  const [hand, starts] = [handBits(position, color), startsFor(position, color, rules)];
  return position.board.placements(list, COLORS.indexOf(color), hand, starts, enough);
}

/** What a colour could play if it were its turn, smallest piece first. */
export function legalMoves(position: Position, color: Color, rules = DEFAULT_RULES): Move[] {
  const own = COLORS.indexOf(color);
  const moves = new Array<Move>(fillList(position, color, rules));
  for (let index = 0; index < moves.length; index++) moves[index] = moveAt(own, list[index]);
  return moves;
}

/** The same as bare placements, which cost less to list. */
export function legalPlacements(
  position: Position,
  color: Color,
  rules = DEFAULT_RULES,
): Placement[] {
  return [...list.subarray(0, fillList(position, color, rules))];
}

export const canMove = (position: Position, color: Color, rules = DEFAULT_RULES): boolean =>
  fillList(position, color, rules, 1) > 0;
