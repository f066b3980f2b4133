/** A board that is shown turned. Squares keep their names, and only the drawing goes round. */
import { columnOf, rowOf } from '../engine/cells.js';
import { type Color, COLORS } from '../engine/colors.js';
import type { Game } from '../engine/game.js';
import { startCells } from '../engine/rules.js';
import { type Box, type Point, type Shape, stamp } from './shapes.js';

/**
 * The quarter turns clockwise that bring a colour's start to the bottom left. Until the colour has
 * covered a start square, its start is the one that it would have with fixed corners.
 */
export function turnsFor({ position, rules }: Game, color?: Color | null): number {
  if (!color) return 0;
  const starts = startCells(position, rules);
  const covered = position.pieces
    .flatMap((move) => (move.color === color ? move.cells : []))
    .find((cell) => starts.includes(cell));
  const start = covered ?? starts[COLORS.indexOf(color)];
  if (start === undefined) return 0;
  const isLeft = columnOf(start) < position.width / 2;
  if (rowOf(start) < position.height / 2) return isLeft ? 0 : 1;
  return isLeft ? 3 : 2;
}

/** Turns about the origin: clockwise where y runs down, and so the other way for columns and rows. */
export function turnPoint([x, y]: Point, turns: number): Point {
  return turns & 3 ? turnPoint([-y, x], turns - 1) : [x, y];
}

export function turnBox([x, y, width, height]: Box, turns: number): Box {
  return turns & 3 ? turnBox([-y - height, x, height, width], turns - 1) : [x, y, width, height];
}

/** Text and signs move with the board, and stay upright. */
export function turnShapes(shapes: readonly Shape[], turns: number): readonly Shape[] {
  if (!turns) return shapes;
  const turn = (point: Point) => turnPoint(point, turns);
  return shapes.map((shape) => {
    const { at, signs } = shape;
    if (signs) return { ...shape, path: stamp(signs.figure, signs.points.map(turn)) };
    return at ? { ...shape, at: turn(at) } : { ...shape, transform: `rotate(${90 * turns})` };
  });
}
