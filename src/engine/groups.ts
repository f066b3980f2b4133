import { type Cell, SIDE_STEPS } from './cells.js';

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
