// What a colour can still play, piece by piece, so that reasons and endings may rest on it. The
// zones of mobility.ts are far quicker, but only estimates.
import { newPlacementList } from '../engine/board.js';
import { type Cell, cellsIn } from '../engine/cells.js';
import { type Color, COLORS } from '../engine/colors.js';
import type { Game } from '../engine/game.js';
import { isUsable, openCorners } from '../engine/legal.js';
import { cellsOf, originOf, type Placement, shapeAt } from '../engine/move.js';
import { type Hand, handOf, neighborsOf, type Piece } from '../engine/pieces.js';
import { handBits } from '../engine/position.js';
import type { Work } from '../engine/slices.js';
import { startsFor } from '../engine/rules.js';

/** Where a colour can still get to if nobody else moves. What is left out is certainly out of reach. */
export interface Reach {
  readonly cells: ReadonlySet<Cell>;
  readonly pieces: ReadonlySet<Piece>;
}

/** These slip through any gap, so a chain may use each only once. Larger pieces may repeat. */
const SMALL = handOf(['I1', 'I2', 'I3', 'V3']);

/** Follows every chain from the colour's open corners, from piece to piece. */
export function* reaching(game: Game, color: Color): Work<Reach> {
  const placementsOn = placementsByCell(game, color);
  const hand = handBits(game.position, color);
  const reach = { cells: new Set<Cell>(), pieces: new Set<Piece>() };
  /** For each corner, the hands that a chain has arrived with. */
  const arrivals = new Map<Cell, Hand[]>();
  const queue: [Cell, Hand][] = [];
  const arrive = (corner: Cell, left: Hand) => {
    const earlier = arrivals.get(corner) ?? [];
    if (earlier.some((other) => !(left & ~other))) return;
    arrivals.set(corner, [...earlier, left]);
    queue.push([corner, left]);
  };

  for (const corner of openCorners(game.position, color, game.rules)) arrive(corner, hand);
  for (const [corner, left] of queue) {
    yield;
    for (const placement of placementsOn.get(corner) ?? []) {
      const { id, bit, piece, cells } = shapeAt(placement);
      if (!(left & bit)) continue;
      const origin = originOf(placement);
      reach.pieces.add(piece);
      for (const cell of cells) reach.cells.add(origin + cell);
      for (const step of neighborsOf(id).corners) arrive(origin + step, left & ~(bit & SMALL));
    }
  }
  return reach;
}

/** The colour's future placements, listed under each cell that they cover. */
function placementsByCell(game: Game, color: Color): Map<Cell, Placement[]> {
  const cells = cellsIn(game.position.width, game.position.height);
  const byCell = new Map(cells.map((cell): [Cell, Placement[]] => [cell, []]));
  for (const placement of futurePlacements(game, color)) {
    for (const cell of cellsOf(placement)) byCell.get(cell)?.push(placement);
  }
  return byCell;
}

/**
 * Every placement that a colour could make within some `moves`, and some that it could not: its
 * legal moves, the moves on their corners, and so on. The list may stop short once past `enough`.
 */
export function futurePlacements(
  game: Game,
  color: Color,
  moves = Infinity,
  enough = Infinity,
): Placement[] {
  const { position, rules } = game;
  const { board } = position;
  const own = COLORS.indexOf(color);
  const hand = handBits(position, color);

  const starts = new Set(startsFor(position, color, rules));
  const list = newPlacementList();
  let count = 0;
  for (; moves > 0; moves--) {
    const before = count;
    count = board.placements(list, own, hand, [...starts], enough);
    if (count === before || count >= enough) break;
    for (const placement of list.subarray(0, count)) {
      for (const step of neighborsOf(shapeAt(placement).id).corners) {
        const corner = originOf(placement) + step;
        if (!starts.has(corner) && isUsable(position, color, corner)) starts.add(corner);
      }
    }
  }
  return [...list.subarray(0, count)];
}
