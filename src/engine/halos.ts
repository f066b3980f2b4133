import { CORNER_STEPS, SIDE_STEPS } from './cells.js';
import { SHAPES } from './pieces.js';

/** For each shape, the cells that lie along its sides, and those that meet it only at a corner. */
export const HALOS = SHAPES.map(({ cells }) => {
  const around = (steps: number[], taken: readonly number[]) =>
    [...new Set(steps.flatMap((by) => cells.map((at) => at + by)))].filter(
      (cell) => !taken.includes(cell),
    );
  const sides = around(SIDE_STEPS, cells);
  return { sides, corners: around(CORNER_STEPS, [...cells, ...sides]) };
});
