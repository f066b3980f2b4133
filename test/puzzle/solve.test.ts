import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { PIECES, PositionError } from '../../src/engine/index.js';
import { readRules } from '../../src/engine/rules.js';
import { gradePuzzle, solve } from '../../src/puzzle/index.js';
import { solving } from '../../src/puzzle/solve.js';
import { toPuzzle } from '../../src/puzzle/task.js';
import { finish } from '../engine/finish.js';
import { pictureOf, plainSolve, solves } from './plain-solver.js';

const EMPTY = `${'.'.repeat(20)}/`.repeat(20);

test('the task is the listed hands, or else all that the mover has left', () => {
  const labels = (text) => String(toPuzzle(text)).split('\n').slice(0, 5).join('/');
  assert.equal(
    labels('turn: blue/red: I2/.../...'),
    'turn: red/blue: none/yellow: none/red: I2/green: none',
  );
  const unlisted = toPuzzle('turn: green/G../...');
  assert.deepEqual([unlisted.hand('green').length, unlisted.hand('blue').length], [20, 0]);
  assert.equal(String(toPuzzle(unlisted)), String(unlisted));
});

test('the solver agrees with a plain one, for one hand or two and under any rules', () => {
  const hand = (maxLength) => fc.subarray(PIECES.slice(1, 14), { maxLength });
  const squares = fc.array(fc.constantFrom(...'.......#'), { minLength: 25, maxLength: 25 });
  const options = fc.constantFrom({}, { corners: 'fixed' }, { variant: 'duo' });
  let solvable = 0;
  const agrees = (blue, yellow, grid, opened, option) => {
    const rows = grid.map((square, at) => (at === opened ? 'B' : square)).join('');
    const hands = `blue: ${blue.join() || 'none'}/yellow: ${yellow.join() || 'none'}`;
    const text = `${hands}/${rows.replace(/.{5}/g, '$&/')}`;
    const rules = readRules(option);
    const { solutions, complete } = finish(solving(text, { limit: Infinity, rules }));
    assert.ok(complete);
    assert.deepEqual(solutions.map(pictureOf).sort(), plainSolve(text, rules).pictures);
    for (const solution of solutions.slice(0, 20)) assert.ok(solves(text, solution, rules));
    if (solutions.length) solvable++;
  };
  fc.assert(fc.property(hand(3), hand(1), squares, fc.nat(50), options, agrees), {
    seed: 1,
    numRuns: 120,
  });
  assert.ok(solvable > 30 && solvable < 120);
});

test('so it does where the hands must fill the board', () => {
  const counts = ['blue: O4/red: I3/green: I2', 'blue: O4/red: T4/green: I1'].map((hands) => {
    const text = `${hands}/.../.../...`;
    const { solutions, complete } = finish(solving(text));
    assert.ok(complete);
    assert.deepEqual(solutions.map(pictureOf).sort(), plainSolve(text).pictures);
    return solutions.length;
  });
  assert.ok(counts[0] > 1 && counts[1] === 0);
});

test('a colour opens on one corner only', async () => {
  assert.deepEqual(await solve('blue: I1 I2/.....'), { solutions: [], complete: true });
});

test('21 pieces go on an empty board with hardly a step back', async () => {
  const { solutions, complete } = await solve(EMPTY, { limit: 1, budget: 400_000 });
  assert.equal(complete, false);
  assert.equal(solutions[0].length, 21);
  assert.ok(solves(EMPTY, solutions[0]));
});

test('a search that stops early says so', async () => {
  const { solutions, complete } = await solve('blue: I1 V3/..../..../....', { limit: 2 });
  assert.deepEqual([solutions.length, complete], [2, false]);
  assert.deepEqual(await solve(EMPTY, { budget: 1 }), { solutions: [], complete: false });
});

test('an abort stops a search that is under way and would never end', async () => {
  const endless = { limit: Infinity, budget: Infinity, signal: AbortSignal.timeout(100) };
  await assert.rejects(solve(EMPTY, endless), { name: 'TimeoutError' });
});

test('bad input and an abort reject', async () => {
  await assert.rejects(solve('..x'), PositionError);
  await assert.rejects(solve('...', 2 as never), /Options cannot be "2"/);
  await assert.rejects(solve('...', { rules: { variant: 'trio' } as never }), /"trio"/);
  await assert.rejects(solve('...', { limit: 0 }), /limit cannot be "0"/);
  await assert.rejects(solve(EMPTY, { signal: AbortSignal.abort() }), { name: 'AbortError' });
});

test('only a puzzle with one solution has a grade', async () => {
  // Of I1 on b4 and I2 on b4,c4, only the second leaves the other piece a corner.
  assert.deepEqual(await gradePuzzle('blue: I1 I2/###./#..#/B###/B###/B###'), {
    pieces: 2,
    chance: 1 / 2,
    deduced: 2,
    trials: 0,
    difficulty: 'easy',
    technique: 'only-place',
    times: 1,
  });
  assert.equal(await gradePuzzle('blue: I1/../..'), undefined);
  assert.equal(await gradePuzzle('blue: X5/../..'), undefined);
});
