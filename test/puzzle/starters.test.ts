import assert from 'node:assert/strict';
import { test } from 'node:test';
import { STARTERS } from '../../demo/starters.js';
import { cellOf } from '../../src/engine/cells.js';
import { Move, parseMove, placementCovering, splitMoves } from '../../src/engine/move.js';
import { solve } from '../../src/puzzle/index.js';
import { solves } from './plain-solver.js';

const readMoves = (text) =>
  splitMoves(text)
    .map(parseMove)
    .map(({ color, squares }) => new Move(color!, placementCovering(squares.map(cellOf))!));

for (const { name, blurb, position, solution } of STARTERS) {
  test(`"${name}" can be solved`, async () => {
    const isUnique = /one way/.test(blurb);
    const { solutions, complete } = solution
      ? { solutions: [readMoves(solution)], complete: false }
      : await solve(position, { limit: isUnique ? 2 : 1 });
    assert.ok(solves(position, solutions[0]));
    if (isUnique) assert.deepEqual([solutions.length, complete], [1, true]);
  });
}
