import { cellsIn, columnOf, rowOf } from '../../engine/cells.js';
import { COLORS } from '../../engine/colors.js';
import { handBits, type Position, withPiece } from '../../engine/position.js';
import type { Work } from '../../engine/slices.js';
import { deducing } from '../deduce.js';
import { needsOf, planFor, pruned } from '../plan.js';
import { besides, colorOf, moveOf, type Spot, spotsOn } from '../spots.js';
import { toPuzzle } from '../task.js';
import { threatsTo, weightsOf, weightsOfSets, weightUnder } from './weights.js';

/** With more spots than this, nothing follows yet, so it is not worth trying. */
const TOO_OPEN = 250;

/** What any obstacle costs, where taking away all the choices at one step costs 1,000 a square. */
const OBSTACLE_COST = 1500;

/**
 * Lets the other colours play, around a solution, until it follows by deduction. Gives up if they
 * cannot, if too few wrong moves are left for odds of one in `odds`, or if the squares on which
 * pieces fit shrink below `room` per cent of the solution's, when the outline would give it away.
 */
export function* placingChainObstacles(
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
    const gains = weightsOf(plan.spots, threatOf);
    const losses = weightsOfSets(choices);

    let best = 0;
    let most = 0;
    COLORS.forEach((color, other) => {
      if (other === own) return;
      // Favouring the colour that has most left shares the pieces out, as turns would.
      const eagerness = solved.hand(color).length;
      // Growing from a colour's own corners looks more like a game, so it counts double.
      for (const starts of [edge, []]) {
        for (const spot of spotsOn(solved.board, other, handBits(solved, color), starts)) {
          const gain = weightUnder(gains, spot) * eagerness * (starts === edge ? 1 : 2);
          if (gain / OBSTACLE_COST <= most) continue;
          const worth = gain / (OBSTACLE_COST + weightUnder(losses, spot));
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

const areaOf = (spots: readonly Spot[]): number =>
  weightsOf(spots, () => 1).reduce((area, count) => area + Math.sign(count), 0);
