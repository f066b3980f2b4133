// Checks each claim of a step or a rejection with plain geometry and with the solver.
import assert from 'node:assert/strict';
import { cellOf, cellsIn, CORNER_STEPS, SIDE_STEPS } from '../../src/engine/cells.js';
import { checkPlacement } from '../../src/engine/check.js';
import { COLORS } from '../../src/engine/colors.js';
import { legalMoves } from '../../src/engine/legal.js';
import { Move, placementOf, withColor } from '../../src/engine/move.js';
import { SHAPES, sizeOf } from '../../src/engine/pieces.js';
import { isEmpty, pieceAt, type Position } from '../../src/engine/position.js';
import { solving } from '../../src/puzzle/solve.js';
import type { Rejection, Step, Topic } from '../../src/puzzle/steps.js';
import { after, except, playable } from '../../src/puzzle/task.js';
import { finish } from '../engine/finish.js';
import { pictureOf } from './plain-solver.js';

export const meets = (a: Move, b: Move) =>
  a.piece !== b.piece &&
  a.color === b.color &&
  a.cells.some((cell) => CORNER_STEPS.some((step) => b.cells.includes(cell + step)));

/** Every place where a piece in hand fits, connected or not. */
function fitsOn(board: Position): Move[] {
  const cells = cellsIn(board.width, board.height);
  return COLORS.flatMap((color) => {
    const isFree = (cell) =>
      isEmpty(board, cell) && SIDE_STEPS.every((by) => pieceAt(board, cell + by)?.color !== color);
    const free = new Set(cells.filter(isFree));
    const hand = board.hand(color);
    return SHAPES.filter(({ piece }) => hand.includes(piece)).flatMap((shape) =>
      cells
        .filter((origin) => shape.cells.every((cell) => free.has(origin + cell)))
        .map((origin) => new Move(color, placementOf(shape, origin))),
    );
  });
}

/** A puzzle with some pieces played or pencilled in. */
export class Board {
  readonly drawn: Position;
  readonly played: Position;
  readonly pencilled: Move[];
  readonly fits: Move[];

  constructor(
    readonly puzzle: Position,
    readonly placed: readonly Move[] = [],
  ) {
    const connected = playable(puzzle, placed);
    this.drawn = after(puzzle, placed);
    this.played = after(puzzle, connected);
    this.pencilled = except(placed, connected);
    this.fits = fitsOn(this.drawn);
  }

  with = (...moves: Move[]) => new Board(this.puzzle, [...this.placed, ...moves]);

  isLegal = (move: Move) => !checkPlacement(this.played, move.color, move.squares);

  /** Whether the solver proves that no solution has these moves too. */
  isHopeless(...moves: Move[]): boolean {
    const found = finish(solving(this.puzzle, { limit: 1 }, [...this.placed, ...moves]));
    return found.complete && !found.solutions.length;
  }

  /** Whether any series of the colour's legal moves gets to one that is pencilled or fits. */
  leadsTo(target: Move): boolean {
    const isPencilled = !except([target], this.pencilled).length;
    const allowed = isPencilled ? this : this.with(target);
    const names = new Set([...allowed.fits, ...allowed.pencilled].map(withColor));
    const seen = new Set();
    const search = (position: Position, moves: Move[]) =>
      !seen.has(pictureOf(moves)) &&
      seen.add(pictureOf(moves)) &&
      (!checkPlacement(position, target.color, target.squares) ||
        legalMoves(position, target.color)
          .filter((move) => names.has(withColor(move)))
          .some((move) => search(after(position, [move]), [...moves, move])));
    return search(this.played, []);
  }

  answersTo(topic: Topic, squares: readonly string[]): Move[] {
    if (topic.about === 'square') {
      assert.ok(this.mustBeFilled() && squares.length === 1);
      return this.fits.filter((move) => move.squares.includes(squares[0]));
    }
    const own = this.fits.filter(({ color }) => color === topic.color);
    if (topic.about === 'next') return own.filter(this.isLegal);
    if (topic.about === 'piece') return own.filter(({ piece }) => piece === topic.piece);
    const group = new Set([this.pencilledAs(topic)]);
    for (const member of group)
      for (const other of this.pencilled) if (meets(member, other)) group.add(other);
    return own.filter((move) => [...group].some((member) => meets(member, move)));
  }

  pencilledAs({ color, piece }): Move {
    const move = this.pencilled.find((each) => each.color === color && each.piece === piece);
    assert.ok(move);
    return move;
  }

  sizes = () => COLORS.flatMap((color) => this.drawn.hand(color).map(sizeOf));

  mustBeFilled = () =>
    String(this.drawn).split('.').length - 1 === this.sizes().reduce((a, b) => a + b, 0);
}

/** The answers that are not `named` must be out of reach. Returns them. */
function checkAnswers(board: Board, answers: Move[], named: readonly Move[]): Move[] {
  assert.deepEqual(except(named, answers), []);
  const others = except(answers, named);
  for (const move of others) assert.ok(!board.leadsTo(move), `${move} is within reach`);
  return others;
}

export function checkRejection(before: Board, { move, forces, deadEnd }: Rejection): void {
  assert.ok(before.isHopeless(move));
  const board = before.with(move, ...forces);
  forces.forEach((forced, index) => {
    assert.deepEqual(except([forced], before.with(move, ...forces.slice(0, index)).fits), []);
  });
  const { squares } = deadEnd;
  switch (deadEnd.cause) {
    case 'no-room':
    case 'out-of-reach': {
      assert.ok(board.drawn.hand(deadEnd.color).includes(deadEnd.piece));
      const places = board.answersTo({ about: 'piece', ...deadEnd }, squares);
      assert.equal(places.length > 0, deadEnd.cause === 'out-of-reach');
      checkAnswers(board, places, []);
      break;
    }
    case 'no-move':
      assert.ok(board.drawn.hand(deadEnd.color).length);
      assert.deepEqual(board.answersTo({ about: 'next', ...deadEnd }, squares), []);
      break;
    case 'cut-off':
      assert.deepEqual(board.pencilledAs(deadEnd).squares, squares);
      assert.ok(!board.leadsTo(board.pencilledAs(deadEnd)));
      break;
    case 'gap':
      assert.ok(isEmpty(board.drawn, cellOf(squares[0])));
      checkAnswers(board, board.answersTo({ about: 'square' }, squares), []);
      break;
    case 'count': {
      const region = squares.map(cellOf);
      const around = region.flatMap((cell) => SIDE_STEPS.map((step) => cell + step));
      assert.ok(board.mustBeFilled() && region.every((cell) => isEmpty(board.drawn, cell)));
      assert.ok(around.every((cell) => region.includes(cell) || !isEmpty(board.drawn, cell)));
      const add = (sums, size) => [...new Set([...sums, ...sums.map((sum) => sum + size)])];
      assert.ok(!board.sizes().reduce(add, [0]).includes(region.length));
      break;
    }
    case 'every-try': {
      const tried = deadEnd.rejected.map((each) => each.move);
      checkAnswers(board, board.answersTo(deadEnd.topic, squares), tried);
      for (const rejection of deadEnd.rejected) checkRejection(board, rejection);
    }
  }
}

const TOPIC_OF = {
  'only-move': 'next',
  'only-place': 'piece',
  'only-cover': 'square',
  'only-way-in': 'way-in',
};

export function checkStep(board: Board, step: Step): void {
  const { technique, topic, squares, move, outOfReach, rejected } = step;
  assert.ok(!board.isHopeless(move));
  assert.equal(step.playable, board.isLegal(move));
  assert.ok(squares.some((square) => move.squares.includes(square)));
  if (technique === 'search') return assert.ok(step.playable);

  const named = [move, ...rejected.map((each) => each.move)];
  const others = checkAnswers(board, board.answersTo(topic, squares), named);
  assert.equal(pictureOf(outOfReach), pictureOf(others));
  for (const rejection of rejected) checkRejection(board, rejection);

  if (technique in TOPIC_OF) {
    assert.deepEqual([topic.about, others.length, rejected.length], [TOPIC_OF[technique], 0, 0]);
  } else if (technique === 'out-of-reach') {
    assert.ok(others.length && !rejected.length);
  } else {
    assert.ok(rejected.length);
    assert.equal(
      rejected.some(({ forces }) => forces.length),
      technique === 'follow-through',
    );
    if (technique === 'count') assert.ok(rejected.every((each) => each.deadEnd.cause === 'count'));
  }
}

/** Checks every step, each on the board that the earlier ones leave, and that they use all pieces. */
export function checkSteps(puzzle: Position, steps: readonly Step[]): void {
  let board = new Board(puzzle);
  for (const step of steps) {
    checkStep(board, step);
    board = board.with(step.move);
  }
  assert.deepEqual([board.sizes(), board.pencilled], [[], []]);
}
