import { cellsIn } from '../../engine/cells.js';
import { COLORS } from '../../engine/colors.js';
import { FULL_HAND, handOf } from '../../engine/pieces.js';
import {
  handBits,
  isEmpty,
  type Position,
  withoutPiece,
  withPiece,
} from '../../engine/position.js';
import type { Work } from '../../engine/slices.js';
import type { Difficulty } from '../kinds.js';
import { pruned } from '../plan.js';
import { reasoning } from '../reasoning/infer.js';
import { type Stage, stageOf } from '../reasoning/stage.js';
import { besides, cellsUnder, colorOf, moveOf, type Spot, spotsOn } from '../spots.js';
import { after, toPuzzle, withBlocked } from '../task.js';
import { HARDEST, ratingDifficulty } from './accept.js';
import { type CellWeights, threatsTo, weightsOf, weightsOfSets, weightUnder } from './weights.js';

/** With more spots than this, nothing follows yet, so it is not worth trying. */
const TOO_OPEN = 400;

/** What any obstacle costs, where taking away all the choices at one step costs 1,000 a square. */
const OBSTACLE_COST = 1000;

/**
 * Puts down pieces of the colours that have no hand, each where wrong placements are thickest, until
 * the solution follows by a difficulty's techniques. When no piece helps, it takes a square out of
 * the board, and when that does not either, it gives up. The `spared` spots stay free.
 */
export function* placingObstacles(
  position: Position,
  solution: readonly Spot[],
  difficulty: Difficulty,
  spared: readonly Spot[],
): Work<Position | undefined> {
  let stage = stageOf(toPuzzle(position));
  yield;
  const threatOf = threatsTo(solution, stage.plan.spots);
  let choices = choicesAlong(position, solution);
  let { pieces, squares } = obstaclesAround(after(position, solution.map(moveOf)), spared);

  for (;;) {
    yield;
    if (stage.plan.spots.length < TOO_OPEN) {
      stage = (yield* reasoning(stage, solution, HARDEST[difficulty])).end;
      if (stage.plan.parts.every((part) => !part.hand))
        return yield* thinning(position, solution, difficulty);
    }
    const weights = [weightsOf(stage.plan.spots, threatOf), weightsOfSets(choices)] as const;
    const piece = mostUseful(pieces, position, ...weights);
    const obstacle = piece ?? mostUseful(squares, position, ...weights);
    if (obstacle === undefined) return undefined;

    const cells = cellsUnder([obstacle]);
    position =
      obstacle === piece ? withPiece(position, moveOf(obstacle)) : withBlocked(position, cells);
    stage = blockedBy(stage, obstacle);
    pieces = besides(pieces, obstacle);
    squares = squares.filter((square) => !cells.includes(cellsUnder([square])[0]));
    choices = choices.map((legal) => besides(legal, obstacle));
  }
}

/** Removes each obstacle that is not needed to keep the puzzle within its difficulty. */
function* thinning(
  position: Position,
  solution: readonly Spot[],
  difficulty: Difficulty,
): Work<Position> {
  for (const piece of position.pieces) {
    if (position.listed.includes(piece.color)) continue;
    const thinner = withoutPiece(position, piece);
    if (yield* ratingDifficulty(thinner, solution, difficulty)) position = thinner;
  }
  return position;
}

/** The legal moves before each piece of a solution. The more stay, the less is left to luck. */
function choicesAlong(position: Position, solution: readonly Spot[]): Spot[][] {
  return solution.map((spot, index) => {
    const before = after(position, solution.slice(0, index).map(moveOf));
    return spotsOn(before.board, colorOf(spot), handBits(before, COLORS[colorOf(spot)]), []);
  });
}

/** Where the other colours' pieces could go, and each free square as the spot of a single square. */
function obstaclesAround(solved: Position, spared: readonly Spot[]) {
  const anywhere = cellsIn(solved.width, solved.height);
  const board = solved.board.clone();
  for (const cell of new Set(cellsUnder(spared)))
    if (isEmpty(solved, cell)) board.toggleSquare(cell);
  const idle = [0, 1, 2, 3].filter((color) => !solved.listed.includes(COLORS[color]));
  const byColor = idle.map((color) => spotsOn(board, color, FULL_HAND, anywhere));
  return {
    pieces: ([] as Spot[]).concat(...byColor),
    squares: spotsOn(board, idle[0], handOf(['I1']), anywhere),
  };
}

function mostUseful(
  obstacles: readonly Spot[],
  position: Position,
  gains: CellWeights,
  losses: CellWeights,
): Spot | undefined {
  // Favouring the colour that has most left shares the pieces out, as turns would.
  const piecesLeft = COLORS.map((color) => position.hand(color).length);
  let best: Spot | undefined;
  let most = 0;
  for (const spot of obstacles) {
    const gain = weightUnder(gains, spot) * piecesLeft[colorOf(spot)];
    if (gain <= most * OBSTACLE_COST) continue;
    const worth = gain / (OBSTACLE_COST + weightUnder(losses, spot));
    if (worth > most) [best, most] = [spot, worth];
  }
  return best;
}

const blockedBy = ({ plan, fits, toCover }: Stage, obstacle: Spot): Stage => ({
  plan: pruned({ parts: plan.parts, spots: besides(plan.spots, obstacle) }),
  fits: besides(fits, obstacle),
  toCover,
});
