import { type Cell, CORNER_STEPS, SIDE_STEPS } from './cells.js';
import { SHAPES } from './pieces.js';

/** The cells that lie along a shape's sides, and those that meet it only at a corner. */
interface Halo {
  readonly sides: readonly Cell[];
  readonly corners: readonly Cell[];
}

const halos: Halo[] = [];

/** Each is made when it is first needed, because most pages never search. */
export const haloOf = (id: number): Halo => (halos[id] ??= haloAround(SHAPES[id].cells));

function haloAround(cells: readonly Cell[]): Halo {
  const around = (steps: number[], taken: readonly Cell[]) =>
    [...new Set(steps.flatMap((by) => cells.map((at) => at + by)))].filter(
      (cell) => !taken.includes(cell),
    );
  const sides = around(SIDE_STEPS, cells);
  return { sides, corners: around(CORNER_STEPS, [...cells, ...sides]) };
}
