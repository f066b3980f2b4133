import { type Cell, SIDE_STEPS } from '../../engine/cells.js';
import { COLORS } from '../../engine/colors.js';
import { handOf, type Piece } from '../../engine/pieces.js';
import { type Position, withLabels } from '../../engine/position.js';
import type { Random } from '../../engine/random.js';
import {
  cellsUnder,
  colorOf,
  cornersOf,
  covering,
  moveOf,
  originIn,
  shapeIn,
  type Spot,
} from '../spots.js';
import { after } from '../task.js';

/** So many of the items, in a random order. */
export function sampleOf<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  const left = [...items];
  return Array.from({ length: count }, () => left.splice(random(left.length), 1)[0]);
}

/** Of one spot or more, the first with the highest score. */
export function bestOf(spots: readonly Spot[], scoreOf: (spot: Spot) => number): Spot {
  const scores = spots.map(scoreOf);
  return spots[scores.indexOf(Math.max(...scores))];
}

/** Those of `others` that meet a spot of their colour at a corner. */
export const meeting = (spot: Spot, others: readonly Spot[]): Spot[] =>
  covering(others, cornersOf(spot));

/** How many sides of a spot's squares lie against a cell that `isTaken`. */
export function sidesAgainst(spot: Spot, isTaken: (cell: Cell) => boolean): number {
  let sides = 0;
  for (const cell of shapeIn(spot).cells) {
    for (const step of SIDE_STEPS) if (isTaken(originIn(spot) + cell + step)) sides++;
  }
  return sides;
}

/** The spots, starting with those that have fewest squares outside a solution. */
export function closestFirst(spots: readonly Spot[], solution: readonly Spot[]): Spot[] {
  const covered = new Set(cellsUnder(solution));
  const outside = (spot: Spot) => cellsUnder([spot]).filter((cell) => !covered.has(cell)).length;
  return [...spots].sort((a, b) => outside(a) - outside(b));
}

/** A board with the `given` pieces on it, and those of the solution in hand. */
export function taskOn(
  board: Position,
  given: readonly Spot[],
  solution: readonly Spot[],
): Position {
  const pieces = (color: number): Piece[] =>
    solution.filter((spot) => colorOf(spot) === color).map((spot) => shapeIn(spot).piece);
  const colors = [...new Set(solution.map(colorOf))].sort();
  const hands = Object.fromEntries(colors.map((color) => [COLORS[color], handOf(pieces(color))]));
  return withLabels(after(board, given.map(moveOf)), { turn: COLORS[colors[0]], hands });
}
