import assert from 'node:assert/strict';
import { test } from 'node:test';
import { legalMoves } from '../../src/engine/legal.js';
import { generating } from '../../src/puzzle/generate.js';
import { lifted, toPuzzle } from '../../src/puzzle/task.js';
import { finish } from '../engine/finish.js';

test('lifting a piece takes with it whatever hung on it', () => {
  const { position, solution } = finish(generating('hints', 'medium'));
  assert.deepEqual(lifted(position, solution, solution[2]), solution.slice(0, 2));
  const fork = toPuzzle('blue: I2 I3/...##/###B#/####./####.');
  const branches = legalMoves(fork, 'blue').filter((move) => /^(a4|e1)/.test(String(move)));
  assert.equal(branches.length, 2);
  assert.deepEqual(lifted(fork, branches, branches[0]), [branches[1]]);
});
