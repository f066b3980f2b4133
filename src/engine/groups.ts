import { type Cell, SIDE_STEPS } from './cells.js';

/** Divides some cells into groups that are joined by their sides. */
export function groupsOf(cells: readonly Cell[]): Cell[][] {
  const groups: Cell[][] = [];
  const unvisited = new Set(cells);
  for (const first of unvisited) {
    const group = [first];
    unvisited.delete(first);
    for (const cell of group) {
      for (const step of SIDE_STEPS) if (unvisited.delete(cell + step)) group.push(cell + step);
    }
    groups.push(group);
  }
  return groups;
}
