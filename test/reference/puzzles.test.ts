import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { solve } from '../../src/puzzle/index.js';

const file = new URL('../../../shared/reference/puzzles.jsonl', import.meta.url);

test('the solver gives all 60 reference counts', async () => {
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  assert.equal(lines.length, 60);
  for (const { position, solutions: count } of lines.map((line) => JSON.parse(line))) {
    const { solutions, complete } = await solve(position);
    assert.deepEqual([solutions.length, complete], [count, true], position);
  }
});
