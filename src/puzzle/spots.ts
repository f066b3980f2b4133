import { type Cell, CORNER_STEPS, ROW, SIDE_STEPS } from '../engine/cells.js';
import { COLORS } from '../engine/colors.js';
import { Move, originOf, type Placement, shapeAt } from '../engine/move.js';
import { type Shape, SHAPES } from '../engine/pieces.js';

/** Somewhere that a piece of one colour might end up, as one number. */
export type Spot = number;

/** A cell as one colour sees it: each colour has a layer, with a margin for steps off the board. */
export type Site = number;

export const spotOf = (color: number, placement: Placement): Spot => (placement << 2) | color;
export const colorOf = (spot: Spot): number => spot & 3;
export const shapeIn = (spot: Spot): Shape => shapeAt(spot >> 2);
export const moveOf = (spot: Spot): Move => new Move(COLORS[colorOf(spot)], spot >> 2);

export const siteOf = (color: number, cell: Cell): Site => (color << 10) + cell + ROW + 1;
const siteAt = (spot: Spot, color = colorOf(spot)): Site => siteOf(color, originOf(spot >> 2));

const HALOS = SHAPES.map(({ cells }) => {
  const around = (steps: number[]) => [
    ...new Set(steps.flatMap((by) => cells.map((at) => at + by))),
  ];
  const sides = around(SIDE_STEPS);
  return { sides, corners: around(CORNER_STEPS).filter((cell) => !sides.includes(cell)) };
});

export const cornersOf = (spot: Spot): Site[] =>
  HALOS[shapeIn(spot).id].corners.map((cell) => cell + siteAt(spot));

// Scratch space. No function here yields, so searches that run side by side can share it.
const marks = new Int32Array(4 << 10);

function mark(sites: readonly number[], origin = 0, bits = -1): void {
  for (const site of sites) marks[origin + site] |= bits;
}

function marksUnder(spot: Spot): number {
  const origin = siteAt(spot);
  const { cells } = shapeIn(spot);
  let bits = 0;
  for (let index = 0; index < cells.length; index++) bits |= marks[origin + cells[index]];
  return bits;
}

export function covering(spots: readonly Spot[], sites: readonly Site[]): Spot[] {
  marks.fill(0);
  mark(sites);
  return spots.filter(marksUnder);
}

/** The spots that are still possible once `taken` is. */
export function besides(spots: readonly Spot[], taken: Spot): Spot[] {
  const { id, bit, cells } = shapeIn(taken);
  marks.fill(0);
  COLORS.forEach((_, color) => mark(cells, siteAt(taken, color)));
  mark(HALOS[id].sides, siteAt(taken));
  return spots.filter(
    (spot) => !marksUnder(spot) && (shapeIn(spot).bit !== bit || colorOf(spot) !== colorOf(taken)),
  );
}

/**
 * The spots to which a chain of spots leads from `sites`, corner to corner. It errs towards keeping
 * a spot: of a chain it asks only that no piece follows itself.
 */
export function reachable(spots: readonly Spot[], sites: readonly Site[]): Spot[] {
  marks.fill(0);
  mark(sites);
  const isCutOff = (spot: Spot) => !(marksUnder(spot) & ~shapeIn(spot).bit);
  for (let waiting = spots, before = 0; waiting.length !== before;) {
    before = waiting.length;
    waiting = waiting.filter((spot) => {
      if (isCutOff(spot)) return true;
      mark(HALOS[shapeIn(spot).id].corners, siteAt(spot), shapeIn(spot).bit);
    });
  }
  return spots.filter((spot) => !isCutOff(spot));
}
