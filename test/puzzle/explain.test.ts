import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { PIECES } from '../../src/engine/index.js';
import { explaining } from '../../src/puzzle/explain.js';
import { dailyPuzzle, explainPuzzle } from '../../src/puzzle/index.js';
import { solving } from '../../src/puzzle/solve.js';
import { toPuzzle } from '../../src/puzzle/task.js';
import { finish } from '../engine/finish.js';
import { pictureOf } from './plain-solver.js';
import { checkSteps } from './reasons.js';

test('every reason that is given for a daily puzzle is true', async () => {
  for (const difficulty of ['easy', 'medium'] as const) {
    const { position, solution } = await dailyPuzzle({ date: '2027-01-31', difficulty });
    const steps = await explainPuzzle(String(position));
    checkSteps(toPuzzle(position), steps);
    assert.equal(pictureOf(steps.map((step) => step.move)), pictureOf(solution));
  }
});

test('so is every reason on any small board, with any number of solutions', () => {
  const hand = (maxLength) => fc.subarray(PIECES.slice(1, 14), { maxLength });
  const squares = fc.array(fc.constantFrom(...'....#'), { minLength: 25, maxLength: 25 });
  const used = new Set();
  const holds = (blue, red, grid) => {
    const hands = `blue: ${blue.join() || 'none'}/red: ${red.join() || 'none'}`;
    const puzzle = toPuzzle(`${hands}/${grid.join('').replace(/.{5}/g, '$&/')}`);
    const [solution] = finish(solving(puzzle, { limit: 1 })).solutions;
    if (!solution) return;
    const steps = finish(explaining(puzzle, solution));
    checkSteps(puzzle, steps);
    for (const { technique } of steps) used.add(technique);
  };
  fc.assert(fc.property(hand(3), hand(1), squares, holds), { seed: 1, numRuns: 150 });
  for (const technique of ['only-move', 'search']) {
    assert.ok(used.has(technique), technique);
  }
});

test('a free choice is not passed off as a deduction', async () => {
  const [step] = await explainPuzzle('blue: I1/../..');
  assert.equal(step.technique, 'search');
});

test('a puzzle that cannot be explained says why', async () => {
  await assert.rejects(explainPuzzle('blue: I1 I2/.....'), /has no solution/);
  await assert.rejects(explainPuzzle('blue: I1 V3/..../..../....', { budget: 1 }), /budget/);
});
