import assert from 'node:assert/strict';
import { test } from 'node:test';
import { legalMoves } from '../../src/engine/legal.js';
import { readRules } from '../../src/engine/rules.js';
import { advising } from '../../src/puzzle/advice.js';
import { solve } from '../../src/puzzle/index.js';
import { after, except, toPuzzle } from '../../src/puzzle/task.js';
import { finish } from '../engine/finish.js';
import { solves } from './plain-solver.js';

const emptyBoard = (side) =>
  toPuzzle(`blue: all/yellow: all/red: all/green: all/${`${'.'.repeat(side)}/`.repeat(side)}`);

const SOLITAIRE = emptyBoard(20);

test('all 84 pieces go on the empty board, with no claim that the search was complete', async () => {
  const rules = readRules({ corners: 'fixed' });
  const { solutions, complete } = await solve(SOLITAIRE, { limit: 1, rules });
  assert.equal(complete, false);
  assert.ok(solves(SOLITAIRE, solutions[0], rules));
});

test('the solitaire has hints with no solution given, and after the reader leaves their line', () => {
  const first = finish(advising(SOLITAIRE, []));
  assert.ok(first.kind === 'step' && first.step.playable);
  const played = first.solution.slice(0, 3);
  const own = except(legalMoves(after(SOLITAIRE, played), 'red'), first.solution).slice(-1);
  const next = finish(advising(SOLITAIRE, [...played, ...own], { known: first.solution }));
  assert.ok(next.kind === 'step' && solves(SOLITAIRE, next.solution));
  assert.deepEqual(except([...played, ...own], next.solution), []);
});

test('too little room gives no solution, and is called impossible only if that is proved', async () => {
  assert.deepEqual(await solve(emptyBoard(4)), { solutions: [], complete: true });
  const cramped = await solve(emptyBoard(12), { budget: 50_000 });
  assert.deepEqual(cramped, { solutions: [], complete: false });
});
