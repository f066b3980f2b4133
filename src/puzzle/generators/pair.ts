import { cellsIn } from '../../engine/cells.js';
import type { Hand } from '../../engine/pieces.js';
import { emptyPosition, type Position } from '../../engine/position.js';
import { type Random, seededRandom } from '../../engine/random.js';
import { DEFAULT_RULES, startCells } from '../../engine/rules.js';
import type { Work } from '../../engine/slices.js';
import type { Difficulty } from '../kinds.js';
import {
  apartFrom,
  cellsUnder,
  colorOf,
  moveOf,
  placementIn,
  shapeIn,
  type Spot,
  spotsOn,
} from '../spots.js';
import { after, withBlocked } from '../task.js';
import { accepting, type Puzzle, ratingDifficulty } from './accept.js';
import { AWKWARD, LINKS, ofOnePiece } from './chain.js';
import { bestOf, closestFirst, sampleOf, sidesAgainst, taskOn } from './layout.js';
import { placingObstacles } from './obstacles.js';

const SIZES = {
  easy: { pieces: 5, side: 9 },
  medium: { pieces: 7, side: 10 },
  hard: { pieces: 10, side: 11 },
};

/** With the other colour's hand taken away, each has at least this many more solutions. */
const MORE_ALONE = 2;

/** Two colours, each of which has several solutions until the other needs its room too. */
export function* generatingPair(seed: string, difficulty: Difficulty): Work<Puzzle> {
  const random = seededRandom(`pair ${difficulty} ${seed}`);
  const colors = sampleOf([0, 1, 2, 3], 2, random);
  const { pieces, side } = SIZES[difficulty];
  for (;;) {
    yield;
    const empty = emptyPosition(side + random(2), side + random(2));
    const laid = twoChains(empty, colors, 2 + pieces, random);
    if (!laid.length) continue;

    const solution = laid.slice(2);
    const task = taskOn(empty, laid.slice(0, 2), solution);
    const spared = colors.flatMap((color) => otherEnds(task, solution, color).slice(0, MORE_ALONE));
    if (spared.length < 2 * MORE_ALONE) continue;

    // Most tries would fail with any obstacles, and it is far quicker to find that out with walls.
    const walled = walledOutside(task, [...laid, ...spared]);
    if (!(yield* ratingDifficulty(walled, solution, difficulty))) continue;

    const position = yield* placingObstacles(task, solution, difficulty, spared);
    const puzzle = position && (yield* accepting(position, solution, 'pair', difficulty));
    if (puzzle) return puzzle;
  }
}

/**
 * The colours take turns to lay a chain from a corner each, and lean towards one another. The result
 * is empty if they run out of room.
 */
function twoChains(empty: Position, colors: number[], count: number, random: Random): Spot[] {
  const board = empty.board.clone();
  const corners = sampleOf(startCells(empty, DEFAULT_RULES), 2, random);
  const hands: Hand[] = [LINKS, LINKS];
  const laid: Spot[] = [];
  for (let index = 0; index < count; index++) {
    const turn = index % 2;
    const color = colors[turn];
    const hand = hands[turn] & (index < count - 2 ? LINKS : AWKWARD);
    const legal = spotsOn(board, color, hand, index < 2 ? [corners[turn]] : []);
    const links = apartFrom(legal, laid.slice(0, -2));
    if (!links.length) return [];

    const rival = new Set(cellsUnder(laid.filter((spot) => colorOf(spot) !== color)));
    const spot = bestOf(
      ofOnePiece(links, random),
      (each) => sidesAgainst(each, (cell) => rival.has(cell)) + random(24),
    );
    laid.push(spot);
    hands[turn] ^= shapeIn(spot).bit;
    board.toggle(color, placementIn(spot));
  }
  return laid;
}

/**
 * The places that a colour's last piece could take if the other colour did not need them. Those
 * that leave most squares for obstacles come first.
 */
function otherEnds(task: Position, solution: readonly Spot[], color: number): Spot[] {
  const own = solution.filter((spot) => colorOf(spot) === color);
  const rival = new Set(cellsUnder(solution.filter((spot) => colorOf(spot) !== color)));
  const { board } = after(task, own.slice(0, -1).map(moveOf));
  const ends = spotsOn(board, color, shapeIn(own[own.length - 1]).bit, []).filter((spot) =>
    cellsUnder([spot]).some((cell) => rival.has(cell)),
  );
  return closestFirst(ends, solution);
}

function walledOutside(task: Position, spots: readonly Spot[]): Position {
  const open = new Set(cellsUnder(spots));
  const blocked = cellsIn(task.width, task.height).filter((cell) => !open.has(cell));
  return withBlocked(task, blocked);
}
