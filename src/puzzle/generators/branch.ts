import { COLORS } from '../../engine/colors.js';
import { handOf, type Piece, PIECES, sizeOf } from '../../engine/pieces.js';
import { emptyPosition, type Position } from '../../engine/position.js';
import { pick, type Random, seededRandom } from '../../engine/random.js';
import { DEFAULT_RULES, startCells } from '../../engine/rules.js';
import type { Work } from '../../engine/slices.js';
import type { Difficulty } from '../kinds.js';
import { colorOf, placementIn, shapeIn, type Spot, spotsOn } from '../spots.js';
import { accepting, type Puzzle } from './accept.js';
import { closestFirst, meeting, sampleOf, taskOn } from './layout.js';
import { placingObstacles } from './obstacles.js';

const SIZES = {
  easy: { pieces: 4, fewestSmall: 0, side: 8 },
  medium: { pieces: 6, fewestSmall: 0, side: 9 },
  hard: { pieces: 8, fewestSmall: 1, side: 10 },
};

const SMALL = PIECES.filter((piece) => sizeOf(piece) < 4);
const LARGE = PIECES.filter((piece) => sizeOf(piece) >= 4);

/** Awkward pieces make a puzzle sooner. Keeping a hand for a while gives the others their turn. */
const TRIES_PER_HAND = 60;

/** So many wrong pieces have a legal first move, so that the start is not given away. */
const OTHER_OPENINGS = 2;

/** One colour, whose solution is a tree. */
export function* generatingBranch(seed: string, difficulty: Difficulty): Work<Puzzle> {
  const random = seededRandom(`branch ${difficulty} ${seed}`);
  const color = random(COLORS.length);
  const { pieces, fewestSmall, side } = SIZES[difficulty];
  const smallCount = fewestSmall + random(2);
  for (;;) {
    const [first, ...large] = sampleOf(LARGE, 1 + pieces - smallCount, random);
    const small = sampleOf(SMALL, smallCount, random);
    for (let tries = 0; tries < TRIES_PER_HAND; tries++) {
      yield;
      const empty = emptyPosition(side + random(2), side + random(2));
      const order = sampleOf(large, large.length, random);
      // A small piece fits almost anywhere, so only being the way to others can keep it in place.
      order.splice(random(2), 0, ...small);
      const [given, ...solution] = treeOf(empty, color, [first, ...order], random);
      if (!solution.length) continue;

      const task = taskOn(empty, [given], solution);
      const spared = otherOpenings(task, solution).slice(0, OTHER_OPENINGS);
      if (spared.length < OTHER_OPENINGS) continue;
      const position = yield* placingObstacles(task, solution, difficulty, spared);
      const puzzle = position && (yield* accepting(position, solution, 'branch', difficulty));
      if (puzzle) return puzzle;
    }
  }
}

/**
 * Lays the pieces from a corner, each meeting one before it, and so that one piece meets three that
 * are not the first. The result is empty if it runs out of room.
 */
function treeOf(empty: Position, color: number, pieces: readonly Piece[], random: Random): Spot[] {
  const board = empty.board.clone();
  const corner = pick(startCells(empty, DEFAULT_RULES), random);
  const tree: Spot[] = [];
  const fork = 2 + (pieces.length > 6 ? random(2) : 0);
  for (const [index, piece] of pieces.entries()) {
    const legal = spotsOn(board, color, handOf([piece]), index ? [] : [corner]);
    // A chain leads to the fork, two pieces leave it, and the rest may hang anywhere.
    const parents = index > fork + 2 ? tree : [tree[Math.min(index - 1, fork)]];
    const options = legal.filter((spot) => {
      const met = meeting(spot, tree);
      return !index || (met.length === 1 && parents.includes(met[0]));
    });
    if (!options.length) return [];
    const spot = pick(options, random);
    tree.push(spot);
    board.toggle(color, placementIn(spot));
  }
  return tree;
}

/** A first move for each piece that has one, other than the piece with which the solution opens. */
function otherOpenings({ board }: Position, solution: readonly Spot[]): Spot[] {
  const openings = solution.slice(1).flatMap((spot) => {
    const legal = spotsOn(board, colorOf(spot), shapeIn(spot).bit, []);
    return closestFirst(legal, solution).slice(0, 1);
  });
  return closestFirst(openings, solution);
}
