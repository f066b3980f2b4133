import { cellsIn, columnOf, ROW, rowOf } from '../engine/cells.js';
import { COLORS } from '../engine/colors.js';
import { originOf } from '../engine/move.js';
import { SHAPES } from '../engine/pieces.js';
import { handBits, type Position, withPiece } from '../engine/position.js';
import type { Work } from '../engine/slices.js';
import { deducing } from './deduce.js';
import { needsOf, planFor, pruned } from './plan.js';
import { besides, colorOf, moveOf, shapeIn, type Spot, spotsOn } from './spots.js';
import { toPuzzle } from './task.js';

/** With more spots than this, nothing follows yet, so it is not worth trying. */
const TOO_OPEN = 250;

/** What any obstacle costs, where taking away all the choices at one step costs 1,000 a square. */
const OBSTACLE_COST = 1500;

/**
 * Lets the other colours play, around a solution, until it follows by deduction. Gives up if they
 * cannot, if too few wrong moves are left for odds of one in `odds`, or if the squares on which
 * pieces fit shrink below `room` per cent of the solution's, when the outline would give it away.
 */
export function* blocking(
  position: Position,
  solution: readonly Spot[],
  odds: number,
  room: number,
): Work<Position | undefined> {
  const own = colorOf(solution[0]);
  const { width, height } = position;
  // The board is a window on a larger game, so a colour may come in over any edge.
  const edge = cellsIn(width, height).filter(
    (cell) => !(columnOf(cell) % (width - 1) && rowOf(cell) % (height - 1)),
  );
  let plan = planFor(toPuzzle(position));
  let solved = position;
  let choices = solution.map((spot) => {
    const legal = spotsOn(solved.board, own, handBits(solved, COLORS[own]), []);
    solved = withPiece(solved, moveOf(spot));
    return legal;
  });
  let fits = plan.spots;
  const threatOf = threatsTo(solution, plan.spots);

  while (choices.reduce((product, legal) => product * legal.length, 1) >= odds) {
    yield;
    if (plan.spots.length < TOO_OPEN) {
      if (areaOf(fits) * 100 < areaOf(solution) * room) break;
      ({ plan } = yield* deducing(plan));
      if (!needsOf(plan).length) return position;
    }
    const gains = new Int32Array(height * ROW);
    const losses = new Int32Array(height * ROW);
    for (const spot of plan.spots) spread(gains, spot, threatOf(spot));
    for (const legal of choices)
      for (const spot of legal) spread(losses, spot, 1000 / legal.length);

    let best = 0;
    let most = 0;
    COLORS.forEach((color, other) => {
      if (other === own) return;
      // Favouring the colour that has most left shares the pieces out, as turns would.
      const eagerness = solved.hand(color).length;
      // Growing from a colour's own corners looks more like a game, so it counts double.
      for (const starts of [edge, []]) {
        for (const spot of spotsOn(solved.board, other, handBits(solved, color), starts)) {
          const worth =
            (total(gains, spot) * eagerness * (starts === edge ? 1 : 2)) /
            (OBSTACLE_COST + total(losses, spot));
          if (worth > most) [best, most] = [spot, worth];
        }
      }
    });
    if (!most) break;
    [position, solved] = [position, solved].map((each) => withPiece(each, moveOf(best)));
    plan = pruned({ parts: plan.parts, spots: besides(plan.spots, best) });
    choices = choices.map((legal) => besides(legal, best));
    fits = besides(fits, best);
  }
  return undefined;
}

/**
 * How much each spot matters. One that clashes with none of the solution's other pieces may make a
 * second solution. One that clashes with several is a harmless decoy, and keeps the board open.
 */
function threatsTo(solution: readonly Spot[], spots: readonly Spot[]): (spot: Spot) => number {
  const agreements = new Uint8Array(SHAPES.length << 10);
  for (const planted of solution)
    for (const spot of besides(spots, planted)) agreements[spot >> 2]++;
  return (spot) => 1 << (2 * agreements[spot >> 2]);
}

function spread(grid: Int32Array, spot: Spot, weight: number): void {
  const origin = originOf(spot >> 2);
  const { cells } = shapeIn(spot);
  for (let index = 0; index < cells.length; index++) grid[origin + cells[index]] += weight;
}

function total(grid: Int32Array, spot: Spot): number {
  const origin = originOf(spot >> 2);
  const { cells } = shapeIn(spot);
  let sum = 0;
  for (let index = 0; index < cells.length; index++) sum += grid[origin + cells[index]];
  return sum;
}

function areaOf(spots: readonly Spot[]): number {
  const covers = new Int32Array(12 * ROW);
  for (const spot of spots) spread(covers, spot, 1);
  return covers.reduce((area, count) => area + Math.sign(count), 0);
}
