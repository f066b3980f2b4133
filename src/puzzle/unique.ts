// Makes a writer's puzzle unique by taking squares out of its board.
import { checkPlacement, IllegalMoveError, moveCovering } from '../engine/check.js';
import { type Cell, cellsIn } from '../engine/cells.js';
import {
  type Attempt,
  type Move,
  type MoveList,
  originOf,
  parseMove,
  shapeAt,
  splitMoves,
} from '../engine/move.js';
import { neighborsOf } from '../engine/pieces.js';
import { colorsToPlace, isEmpty, type Position, withPiece } from '../engine/position.js';
import { pick, type Random, seededRandom } from '../engine/random.js';
import type { Rules } from '../engine/rules.js';
import type { Work } from '../engine/slices.js';
import { type Grade, grading, MAX_GRADED } from './grade.js';
import { type Difficulty, EASIEST_FIRST } from './kinds.js';
import { solving } from './solve.js';
import { after, countInHand, except, movesOfAll, toPuzzle, withBlocked } from './task.js';

export interface UniqueOptions {
  /** The solution to keep, or some of its pieces, in any order. */
  readonly solution?: MoveList;
  /** The grade to aim at. Without one, the aim is the fewest obstacles. */
  readonly difficulty?: Difficulty;
  /** Any text or number. Another seed gives other obstacles, and the same seed the same. */
  readonly seed?: string | number;
  /** Where a colour may open: `game.rules` of a Duo or fixed-corner game. */
  readonly rules?: Rules;
}

export interface UniquePuzzle {
  /** The position that was given, with more of its squares blocked. */
  readonly position: Position;
  /** The only solution, in an order in which it can be played. */
  readonly solution: Move[];
  readonly grade: Grade;
}

/** The most solutions that are made unique, for the best result to be kept. */
const MAX_TRIES = 6;
/** No further solution is tried after this many steps. Unlike a clock, steps repeat everywhere. */
const STEPS_FOR_TRIES = 6000;
/** A square stays blocked if this budget does not prove that it can be freed. */
const PROOF_BUDGET = 100_000;
/** How many solutions are laid at random, and how many more the solver adds. */
const CANDIDATES = 40;
/** A piece of such a solution is the snuggest of this many legal moves. */
const SAMPLE = 30;

const rankOf = ({ grade }: UniquePuzzle): number => EASIEST_FIRST.indexOf(grade.difficulty);

/** If it cannot be done, the error says why. */
export function* makingUnique(position: Position, options: UniqueOptions): Work<UniquePuzzle> {
  const { difficulty, seed = '', rules } = options;
  const puzzle = toPuzzle(position, rules);
  const pieces = countInHand(puzzle);
  if (!pieces || pieces > MAX_GRADED) {
    throw new RangeError(
      `List from 1 to ${MAX_GRADED} pieces to place, as in "blue: I3 L4 P5". This puzzle has ${pieces}.`,
    );
  }
  const kept = readMoves(puzzle, options.solution, rules);
  const { solutions, complete } = yield* solving(puzzle, { limit: CANDIDATES, rules }, kept);
  if (!solutions.length) {
    const subject = kept.length ? 'with the pieces that were laid' : 'to this puzzle';
    throw new RangeError(
      complete ? `There is no solution ${subject}.` : `No solution ${subject} was found. Lay one.`,
    );
  }

  const random = seededRandom(seed);
  const results: UniquePuzzle[] = [];
  let steps = 0;
  // A search that is complete has listed them all.
  const laid = complete ? [] : yield* layingSnugly(puzzle, kept, random, rules);
  for (const solution of [...laid, ...solutions]) {
    const work = isolating(position, solution, random, options);
    let step;
    for (; !(step = work.next()).done; steps++) yield;
    if (step.value) results.push(step.value);
    if (results.length === MAX_TRIES || (results.length && steps > STEPS_FOR_TRIES)) break;
  }
  if (!results.length) {
    throw new RangeError(
      'Obstacles cannot make this unique, because the pieces can cover the same squares in another way. Change a hand or the solution.',
    );
  }
  const miss = (result: UniquePuzzle) =>
    difficulty ? Math.abs(rankOf(result) - EASIEST_FIRST.indexOf(difficulty)) : 0;
  const obstacles = ({ position }: UniquePuzzle) => position.layout.blocked.length;
  return results.sort((a, b) => miss(a) - miss(b) || obstacles(a) - obstacles(b))[0];
}

/** The writer's moves in a playable order. One that names no colour gets one that can play it. */
function readMoves(puzzle: Position, given: MoveList | undefined, rules?: Rules): Move[] {
  let firstFault: Error | undefined;

  function read(position: Position, attempts: Attempt[]): Move[] | undefined {
    if (!attempts.length) return [];
    const colorsFor = ({ color }: Attempt) => (color ? [color] : colorsToPlace(puzzle));
    const legalColors = (attempt: Attempt) =>
      colorsFor(attempt).filter(
        (color) => !checkPlacement(position, color, attempt.squares, rules),
      );
    const next = attempts.find((attempt) => legalColors(attempt).length);
    if (!next) {
      const [{ squares }, [color]] = [attempts[0], colorsFor(attempts[0])];
      const refusal = checkPlacement(position, color, squares, rules)!;
      firstFault ??= new IllegalMoveError(squares.join(), color, refusal);
      return undefined;
    }
    const others = attempts.filter((attempt) => attempt !== next);
    for (const color of legalColors(next)) {
      const move = moveCovering(color, next.squares);
      const rest = read(withPiece(position, move), others);
      if (rest) return [move, ...rest];
    }
    return undefined;
  }

  const moves = read(puzzle, splitMoves(given).map(parseMove));
  if (!moves) throw firstFault;
  return moves;
}

/** Random solutions. Those with the fewest empty squares around them need the fewest obstacles. */
function* layingSnugly(
  puzzle: Position,
  kept: Move[],
  random: Random,
  rules?: Rules,
): Work<Move[][]> {
  const solutions = [];
  for (let count = 0; count < CANDIDATES; count++) {
    const moves = [...kept];
    let position = after(puzzle, kept);
    for (let legal; (legal = movesOfAll(position, rules)).length;) {
      yield;
      const sample = Array.from({ length: SAMPLE }, () => pick(legal, random));
      const room = sample.map((move) => roomAround(position, [move]));
      const snuggest = sample[room.indexOf(Math.min(...room))];
      moves.push(snuggest);
      position = withPiece(position, snuggest);
    }
    if (!colorsToPlace(position).length)
      solutions.push({ moves, room: roomAround(position, moves) });
  }
  return solutions.sort((a, b) => a.room - b.room).map(({ moves }) => moves);
}

/** How many empty squares touch some moves, by a side or a corner. */
function roomAround(position: Position, moves: readonly Move[]): number {
  const around = moves.flatMap(({ placement }) => {
    const { sides, corners } = neighborsOf(shapeAt(placement).id);
    return [...sides, ...corners].map((step) => originOf(placement) + step);
  });
  return new Set(around.filter((cell) => isEmpty(position, cell))).size;
}

/** Makes one solution the only one. Undefined if another covers the very same squares. */
function* isolating(
  position: Position,
  solution: Move[],
  random: Random,
  { difficulty, rules }: UniqueOptions,
): Work<UniquePuzzle | undefined> {
  const spare = spareSquares(toPuzzle(position, rules), solution, random, rules);
  /** The squares of each other solution that was found. One that is still free saves a search. */
  const rivals: Cell[][] = [];

  function* isUnique(cells: Cell[]): Work<boolean> {
    const blocked = new Set(cells);
    if (rivals.some((rival) => !rival.some((cell) => blocked.has(cell)))) return false;
    const found = yield* solving(withBlocked(position, cells), {
      limit: 2,
      budget: PROOF_BUDGET,
      rules,
    });
    const others = found.solutions.filter((other) => except(other, solution).length);
    rivals.push(...others.map((other) => other.flatMap((move) => move.cells)));
    return found.complete && !others.length;
  }

  /** What stays of `blocked` when `cells` are freed: all at once, or else each half in turn. */
  function* freeing(blocked: Cell[], cells: Cell[]): Work<Cell[]> {
    const fewer = blocked.filter((cell) => !cells.includes(cell));
    if (yield* isUnique(fewer)) return fewer;
    if (cells.length < 2) return blocked;
    const half = cells.length >> 1;
    return yield* freeing(yield* freeing(blocked, cells.slice(0, half)), cells.slice(half));
  }

  function* graded(cells: Cell[]): Work<UniquePuzzle> {
    const result = withBlocked(position, cells);
    return { position: result, solution, grade: yield* grading(result, solution, rules) };
  }

  // It starts with every spare square blocked, where the searches are short, and frees all it can.
  if (!(yield* isUnique(spare))) return undefined;
  let needed = yield* freeing(spare, spare);
  let best = yield* graded(needed);
  if (!difficulty) return best;

  const wanted = EASIEST_FIRST.indexOf(difficulty);
  const mostTemptingFirst = [...spare].reverse();
  if (rankOf(best) < wanted) {
    // Freeing these first keeps more wrong moves open, but takes more obstacles further out.
    needed = yield* freeing(spare, mostTemptingFirst);
    const harder = yield* graded(needed);
    if (rankOf(harder) > rankOf(best)) best = harder;
  }
  if (rankOf(best) <= wanted) return best;

  // It is too hard, so a binary search finds how many more squares must be blocked.
  const extra = mostTemptingFirst.filter((cell) => !needed.includes(cell));
  best = yield* graded(spare);
  const goal = Math.max(wanted, rankOf(best));
  for (let [low, high] = [0, extra.length]; low < high;) {
    const middle = (low + high) >> 1;
    const tried = yield* graded([...needed, ...extra.slice(0, middle)]);
    if (rankOf(tried) <= goal) [best, high] = [tried, middle];
    else low = middle + 1;
  }
  return best;
}

/** The squares that a solution leaves empty, starting with those that the fewest wrong moves cover. */
function spareSquares(puzzle: Position, solution: Move[], random: Random, rules?: Rules): Cell[] {
  const solved = after(puzzle, solution);
  const spare = cellsIn(puzzle.width, puzzle.height).filter((cell) => isEmpty(solved, cell));
  const weights = new Map(spare.map((cell) => [cell, random(100) / 1e6]));
  for (const move of solution) {
    const legal = movesOfAll(puzzle, rules);
    for (const cell of legal.flatMap(({ cells }) => cells)) {
      if (weights.has(cell)) weights.set(cell, weights.get(cell)! + 1 / legal.length);
    }
    puzzle = withPiece(puzzle, move);
  }
  return spare.sort((a, b) => weights.get(a)! - weights.get(b)!);
}
