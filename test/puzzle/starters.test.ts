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
    const solutions = solution
      ? [readMoves(solution)]
      : (await solve(position, { limit: 2 })).solutions;
    assert.ok(solves(position, solutions[0]));
    if (/one way/.test(blurb)) assert.equal(solutions.length, 1);
  });
}
