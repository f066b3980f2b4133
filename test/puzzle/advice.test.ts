import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parsePosition } from '../../src/engine/index.js';
import { legalMoves } from '../../src/engine/legal.js';
import { advising } from '../../src/puzzle/advice.js';
import { generating } from '../../src/puzzle/generate.js';
import { except, toPuzzle } from '../../src/puzzle/task.js';
import { finish } from '../engine/finish.js';
import { pictureOf, solves } from './plain-solver.js';
import { Board, checkRejection, checkStep } from './reasons.js';

const { position, solution } = finish(generating('hints', 'medium'));
const puzzle = toPuzzle(position);

for (const known of [solution, undefined]) {
  const given = known ? 'with' : 'without';

  test(`following advice solves the puzzle from a pencilled last piece, ${given} a known solution`, () => {
    const placed = solution.slice(-1);
    while (placed.length < solution.length) {
      const advice = finish(advising(puzzle, placed, { known }));
      assert.ok(advice.kind === 'step' && solves(puzzle, advice.solution));
      checkStep(new Board(puzzle, placed), advice.step);
      placed.push(advice.step.move);
    }
    assert.equal(pictureOf(placed), pictureOf(solution));
    assert.equal(finish(advising(puzzle, placed, { known })).kind, 'unknown');
  });
}

test('the first wrong piece is named, played or pencilled, with a true reason', () => {
  const causes = new Set();
  for (const count of [0, 2]) {
    const right = solution.slice(0, count);
    const board = new Board(puzzle, right);
    for (const wrong of except(board.fits, solution).filter((_, index) => index % 3 === 0)) {
      const later = board.with(wrong).fits.slice(0, 1);
      const advice = finish(advising(puzzle, [...right, wrong, ...later]));
      assert.ok(advice.kind === 'wrong');
      assert.equal(advice.move, wrong);
      assert.deepEqual(advice.right, [...right, ...except(later, except(later, solution))]);
      if (advice.reason) checkRejection(new Board(puzzle, advice.right), advice.reason);
      causes.add(advice.reason?.deadEnd.cause);
    }
  }
  for (const cause of ['no-room', 'no-move', 'every-try']) assert.ok(causes.has(cause), cause);
});

test('a reader who is on the way to another solution is not sent back', () => {
  const open = toPuzzle('blue: I1 V3/..../..../....');
  const first = finish(advising(open, []));
  assert.ok(first.kind === 'step');
  const [other] = except(legalMoves(open, 'blue'), first.solution);
  assert.equal(finish(advising(open, [other], { known: first.solution })).kind, 'step');
});

test('unsolvable is said only when it is proved', () => {
  assert.equal(finish(advising(parsePosition('blue: I1 I2/.....'), [])).kind, 'unsolvable');
  const open = parsePosition('blue: I1 V3/..../..../....');
  assert.equal(finish(advising(open, [], { budget: 1 })).kind, 'unknown');
});

test('a piece that is proved wrong is named, even if no solution without it is found in time', () => {
  const open = toPuzzle('blue: I1 I2/.#.../##...');
  const wrong = legalMoves(open, 'blue').find((move) => new Board(open).isHopeless(move));
  const advice = finish(advising(open, [wrong], { budget: 1 }));
  assert.ok(advice.kind === 'wrong');
  assert.deepEqual([advice.move, advice.solution], [wrong, []]);
});
