import { type Cell, CORNER_STEPS, SIDE_STEPS } from './cells.js';
import { SHAPES } from './pieces.js';

/** The cells that lie along a shape's sides, and those that meet it only at a corner. */
interface Neighbors {
  readonly sides: readonly Cell[];
  readonly corners: readonly Cell[];
}

const known: Neighbors[] = [];

/** Each shape's are found when they are first needed, because most pages never search. */
export const neighborsOf = (id: number): Neighbors =>
  (known[id] ??= findNeighbors(SHAPES[id].cells));

function findNeighbors(cells: readonly Cell[]): Neighbors {
  const around = (steps: number[], taken: readonly Cell[]) =>
    [...new Set(steps.flatMap((by) => cells.map((at) => at + by)))].filter(
      (cell) => !taken.includes(cell),
    );
  const sides = around(SIDE_STEPS, cells);
  return { sides, corners: around(CORNER_STEPS, [...cells, ...sides]) };
}
