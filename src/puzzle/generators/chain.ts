import type { Board } from '../../engine/board.js';
import { type Cell, cellsIn, columnOf, rowOf } from '../../engine/cells.js';
import { COLORS } from '../../engine/colors.js';
import { FULL_HAND, type Hand, handOf } from '../../engine/pieces.js';
import {
  emptyPosition,
  handBits,
  type Position,
  withLabels,
  withPiece,
} from '../../engine/position.js';
import { pick, type Random, seededRandom } from '../../engine/random.js';
import { DEFAULT_RULES, startCells } from '../../engine/rules.js';
import type { Work } from '../../engine/slices.js';
import { deducing } from '../deduce.js';
import { grading, ODDS } from '../grade.js';
import type { Difficulty } from '../kinds.js';
import { needsOf, planFor, pruned } from '../plan.js';
import { solving } from '../solve.js';
import {
  apartFrom,
  besides,
  colorOf,
  moveOf,
  placementIn,
  shapeIn,
  type Spot,
  spotsOn,
} from '../spots.js';
import { after, toPuzzle } from '../task.js';
import type { Puzzle } from './accept.js';
import { threatsTo, weightsOf, weightsOfSets, weightUnder } from './weights.js';

/** The pieces of a chain. Smaller ones fit in so many gaps that they seldom have only one place. */
export const LINKS = FULL_HAND ^ handOf(['I1', 'I2', 'I3', 'V3']);

/** The end of a chain has only its shape to keep it in place, so it should fit in few others. */
export const AWKWARD = handOf(['O4', 'F5', 'I5', 'T5', 'U5', 'V5', 'W5', 'X5', 'Z5']);

const PIECE_COUNTS = { easy: [3, 4], medium: [5, 6], hard: [7, 8, 9] };

/** How open a board should be. Each failure lowers the bar, so that no seed takes long. */
const ROOM = { easy: 175, medium: 150, hard: 125 };

/**
 * One colour, in which each piece meets only the one before. Lays a solution and blocks its rivals,
 * again and again until the result has the difficulty that was asked for.
 */
export function* generatingChain(seed: string, difficulty: Difficulty): Work<Puzzle> {
  const random = seededRandom(`${difficulty} ${seed}`);
  const own = random(4);
  const turn = COLORS[own];
  for (let room = ROOM[difficulty]; ;) {
    yield;
    const pieces = pick(PIECE_COUNTS[difficulty], random);
    const given = 1 + random(2);
    const side = () => Math.min(12, 6 + ((pieces + given) >> 1) + random(2));
    const empty = emptyPosition(side(), side());
    const corner = pick(startCells(empty, DEFAULT_RULES), random);
    const chain = chainFrom(empty.board.clone(), own, corner, given + pieces, random);
    if (!chain.length) continue;

    const solution = chain.map(moveOf);
    const opening = after(empty, solution.splice(0, given));
    const hands = { [turn]: handOf(solution.map((move) => move.piece)) };
    const task = withLabels(opening, { turn, hands });
    const position = yield* placingChainObstacles(
      task,
      chain.slice(given),
      ODDS[difficulty],
      room--,
    );
    if (!position) continue;

    const grade = yield* grading(position, solution);
    const { solutions, complete } = yield* solving(position, { limit: 2 });
    const isFair = complete && solutions.length === 1 && grade.deduced === pieces;
    if (isFair && grade.difficulty === difficulty)
      return { position, solution, kind: 'chain', difficulty, grade };
  }
}

const MAX_STEPS = 60;

/**
 * Lays pieces from a corner so that each meets only the one before. Such a chain can be played in
 * one order alone, which leaves little to luck. The result is empty if it runs out of room.
 */
function chainFrom(
  board: Board,
  color: number,
  corner: Cell,
  length: number,
  random: Random,
): Spot[] {
  const chain: Spot[] = [];
  let steps = 0;

  function extend(hand: Hand): boolean {
    if (chain.length === length) return true;
    const wanted = length - chain.length > 2 ? hand : hand & AWKWARD;
    const legal = spotsOn(board, color, wanted, chain.length ? [] : [corner]);
    const links = apartFrom(legal, chain.slice(0, -1));
    for (let tries = Math.min(2, links.length); tries-- && steps++ < MAX_STEPS;) {
      const link = pick(ofOnePiece(links, random), random);
      chain.push(link);
      board.toggle(color, placementIn(link));
      if (extend(hand ^ shapeIn(link).bit)) return true;
      board.toggle(color, placementIn(link));
      chain.pop();
    }
    return false;
  }

  extend(LINKS);
  return chain;
}

/** The spots of one piece, drawn evenly, so that those with many orientations are not favoured. */
export function ofOnePiece(spots: readonly Spot[], random: Random): Spot[] {
  const bit = pick([...new Set(spots.map((spot) => shapeIn(spot).bit))], random);
  return spots.filter((spot) => shapeIn(spot).bit === bit);
}

/** With more spots than this, nothing follows yet, so it is not worth trying. */
const TOO_OPEN = 250;

/** What any obstacle costs, where taking away all the choices at one step costs 1,000 a square. */
const OBSTACLE_COST = 1500;

/**
 * Lets the other colours play, around a solution, until it follows by deduction. Gives up if they
 * cannot, if too few wrong moves are left for odds of one in `odds`, or if the squares on which
 * pieces fit shrink below `room` per cent of the solution's, when the outline would give it away.
 */
function* placingChainObstacles(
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
