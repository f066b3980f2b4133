import type { Board } from '../../engine/board.js';
import type { Cell } from '../../engine/cells.js';
import { COLORS } from '../../engine/colors.js';
import { FULL_HAND, type Hand, handOf } from '../../engine/pieces.js';
import { emptyPosition, withLabels } from '../../engine/position.js';
import { pick, type Random, seededRandom } from '../../engine/random.js';
import { DEFAULT_RULES, startCells } from '../../engine/rules.js';
import type { Work } from '../../engine/slices.js';
import { grading, ODDS } from '../grade.js';
import type { Difficulty } from '../kinds.js';
import { solving } from '../solve.js';
import { apartFrom, moveOf, placementIn, shapeIn, type Spot, spotsOn } from '../spots.js';
import { after } from '../task.js';
import { placingChainObstacles } from './chain-obstacles.js';
import type { Puzzle } from './accept.js';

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
