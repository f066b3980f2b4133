import type { Point } from '../../draw/shapes.js';
import { type Bounds, type Cell, cellAt, clamp, columnOf, rowOf } from '../../engine/cells.js';
import { flippedCell, type PieceShape, shapeOf, turnedCell } from '../../engine/pieces.js';

/** A piece that has been picked up. */
export interface Held {
  readonly shape: PieceShape;
  /** The cell of the shape by which it is held, and about which it turns. */
  readonly grip: Cell;
  /** The board cell under the grip. Absent until the piece is over the board. */
  readonly at?: Cell;
}

export const distance = (cell: Cell, [column, row]: Point): number =>
  Math.hypot(columnOf(cell) - column, rowOf(cell) - row);

export const nearest = (cells: readonly Cell[], point: Point): Cell =>
  cells.reduce((best, cell) => (distance(cell, point) < distance(best, point) ? cell : best));

export const pointOf = (cell: Cell): Point => [columnOf(cell), rowOf(cell)];

/** Takes a shape by its most central square. With an `origin`, it lies there on the board. */
export function grasped(shape: PieceShape, origin?: Cell): Held {
  const grip = nearest(shape.cells, [(shape.width - 1) / 2, (shape.height - 1) / 2]);
  return { shape, grip, at: origin === undefined ? undefined : origin + grip };
}

export const heldCells = ({ shape, grip, at = grip }: Held): Cell[] =>
  shape.cells.map((cell) => cell - grip + at);

/** Moves the grip to the square nearest a point, nudged so that the whole piece is in the region. */
export function movedTo(held: Held, [column, row]: Point, region: Bounds): Held {
  const { width, height } = held.shape;
  const [x, y] = pointOf(held.grip);
  const left = clamp(Math.round(column) - x, region.left, region.right - width + 1);
  const bottom = clamp(Math.round(row) - y, region.bottom, region.top - height + 1);
  return { ...held, at: cellAt(left + x, bottom + y) };
}

const changed =
  (change: typeof turnedCell) =>
  ({ shape, grip, at }: Held): Held => ({
    shape: shapeOf(shape.cells.map((cell) => change(cell, shape.width))) ?? shape,
    grip: change(grip, shape.width),
    at,
  });

export const turned = changed(turnedCell);
export const flipped = changed(flippedCell);
export const turnedBy = (held: Held, turns: number): Held =>
  turns & 3 ? turnedBy(turned(held), turns - 1) : held;
export const turnedBack = (held: Held): Held => turnedBy(held, -1);
