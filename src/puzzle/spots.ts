import { type Board, newPlacementList } from '../engine/board.js';
import { type Cell, ROW } from '../engine/cells.js';
import { COLORS } from '../engine/colors.js';
import { type Hand, neighborsOf, type PieceShape } from '../engine/pieces.js';
import { cellsOf, Move, originOf, type Placement, shapeAt } from '../engine/move.js';

/** Somewhere that a piece might end up, as one number: its placement, then its colour. */
export type Spot = number;

/** A cell as one colour sees it: each colour has a layer, with a margin for steps off the board. */
export type ColorCell = number;

export const spotOf = (color: number, placement: Placement): Spot => (placement << 2) | color;
export const colorOf = (spot: Spot): number => spot & 3;
export const placementIn = (spot: Spot): Placement => spot >> 2;
export const shapeIn = (spot: Spot): PieceShape => shapeAt(spot >> 2);
export const originIn = (spot: Spot): Cell => originOf(spot >> 2);
export const moveOf = (spot: Spot): Move => new Move(COLORS[colorOf(spot)], placementIn(spot));

export const spotFor = (move: Move): Spot => spotOf(COLORS.indexOf(move.color), move.placement);

export const colorCellOf = (color: number, cell: Cell): ColorCell => (color << 10) + cell + ROW + 1;
const colorOriginOf = (spot: Spot, color = colorOf(spot)): ColorCell =>
  colorCellOf(color, originIn(spot));

const placements = newPlacementList();

/** Where a hand's pieces can go, at an open corner or over one of `starts`, largest first. */
export function spotsOn(board: Board, color: number, hand: Hand, starts: readonly Cell[]): Spot[] {
  const count = hand && board.placements(placements, color, hand, starts);
  const spots = new Array<Spot>(count);
  for (let index = 0; index < count; index++) {
    spots[index] = spotOf(color, placements[count - 1 - index]);
  }
  return spots;
}

export const cellsUnder = (spots: readonly Spot[]): Cell[] =>
  spots.flatMap((spot) => cellsOf(placementIn(spot)));

export const cornersOf = (spot: Spot): ColorCell[] =>
  neighborsOf(shapeIn(spot).id).corners.map((cell) => cell + colorOriginOf(spot));

// Scratch space. No function here yields, so searches that run side by side can share it.
const marks = new Int32Array(4 << 10);

function mark(cells: readonly number[], origin = 0, bits = -1): void {
  for (let index = 0; index < cells.length; index++) marks[origin + cells[index]] |= bits;
}

function marksUnder(spot: Spot): number {
  const origin = colorOriginOf(spot);
  const { cells } = shapeIn(spot);
  let bits = 0;
  for (let index = 0; index < cells.length; index++) bits |= marks[origin + cells[index]];
  return bits;
}

/** The spots that cover one of `cells`. */
export function covering(spots: readonly Spot[], cells: readonly ColorCell[]): Spot[] {
  marks.fill(0);
  mark(cells);
  return spots.filter(marksUnder);
}

/** The spots that meet none of `others` at a corner, where both are of one colour. */
export function apartFrom(spots: readonly Spot[], others: readonly Spot[]): Spot[] {
  marks.fill(0);
  for (const other of others) mark(neighborsOf(shapeIn(other).id).corners, colorOriginOf(other));
  return spots.filter((spot) => !marksUnder(spot));
}

/** The spots that are still possible once `taken` is. */
export function besides(spots: readonly Spot[], taken: Spot): Spot[] {
  const { id, bit, cells } = shapeIn(taken);
  marks.fill(0);
  COLORS.forEach((_, color) => mark(cells, colorOriginOf(taken, color)));
  mark(neighborsOf(id).sides, colorOriginOf(taken));
  return spots.filter(
    (spot) => !marksUnder(spot) && (shapeIn(spot).bit !== bit || colorOf(spot) !== colorOf(taken)),
  );
}

/**
 * The spots to which a chain of spots leads from `starts`, corner to corner. It errs towards keeping
 * a spot: of a chain it asks only that no piece follows itself.
 */
export function reachable(spots: readonly Spot[], starts: readonly ColorCell[]): Spot[] {
  marks.fill(0);
  mark(starts);
  const isReached = new Uint8Array(spots.length);
  for (let grew = true; grew;) {
    grew = false;
    for (let index = 0; index < spots.length; index++) {
      if (isReached[index]) continue;
      const spot = spots[index];
      const { id, bit } = shapeIn(spot);
      if (!(marksUnder(spot) & ~bit)) continue;
      mark(neighborsOf(id).corners, colorOriginOf(spot), bit);
      isReached[index] = 1;
      grew = true;
    }
  }
  return spots.filter((_, index) => isReached[index]);
}
