import { newPlacementList } from '../engine/board.js';
import { type Cell, cellsIn } from '../engine/cells.js';
import { type Color, COLORS } from '../engine/colors.js';
import { openCorners } from '../engine/contacts.js';
import type { Game } from '../engine/game.js';
import { cellsOf, originOf, type Placement, shapeAt } from '../engine/move.js';
import { type Hand, handOf, neighborsOf, type Piece } from '../engine/pieces.js';
import { handBits } from '../engine/position.js';
import type { Work } from '../engine/slices.js';

/** Where a colour can still get to if nobody else moves. What is left out is certainly out of reach. */
export interface Reach {
  readonly cells: ReadonlySet<Cell>;
  readonly pieces: ReadonlySet<Piece>;
}

/** These slip through any gap, so a way may use each only once. The others are not counted. */
const SMALL = handOf(['I1', 'I2', 'I3', 'V3']);

/** Follows every way from the colour's open corners, from piece to piece. */
export function* reaching(game: Game, color: Color): Work<Reach> {
  const fitsOn = fitsByCell(game, color);
  const hand = handBits(game.position, color);
  const reach = { cells: new Set<Cell>(), pieces: new Set<Piece>() };
  /** For each corner, the hands that a way has arrived with. */
  const arrivals = new Map<Cell, Hand[]>();
  const ways: [Cell, Hand][] = [];
  const arrive = (corner: Cell, left: Hand) => {
    const earlier = arrivals.get(corner) ?? [];
    if (earlier.some((other) => !(left & ~other))) return;
    arrivals.set(corner, [...earlier, left]);
    ways.push([corner, left]);
  };

  for (const corner of openCorners(game.position, color, game.rules)) arrive(corner, hand);
  for (const [corner, left] of ways) {
    yield;
    for (const placement of fitsOn.get(corner) ?? []) {
      const { bit, piece, cells } = shapeAt(placement);
      if (!(left & bit)) continue;
      const origin = originOf(placement);
      reach.pieces.add(piece);
      for (const cell of cells) reach.cells.add(origin + cell);
      for (const step of neighborsOf(placement >> 10).corners)
        arrive(origin + step, left & ~(bit & SMALL));
    }
  }
  return reach;
}

/** Every place for a piece in hand, corner or no corner, listed under each cell that it covers. */
function fitsByCell({ position }: Game, color: Color): Map<Cell, Placement[]> {
  const { board, width, height } = position;
  const everywhere = cellsIn(width, height);
  const list = newPlacementList();
  const count = board.placements(
    list,
    COLORS.indexOf(color),
    handBits(position, color),
    everywhere,
  );
  const fits = new Map(everywhere.map((cell): [Cell, Placement[]] => [cell, []]));
  for (const placement of list.subarray(0, count)) {
    for (const cell of cellsOf(placement)) fits.get(cell)?.push(placement);
  }
  return fits;
}
