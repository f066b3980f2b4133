import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parsePosition } from '../../src/engine/index.js';
import { legalMoves } from '../../src/engine/legal.js';
import { generating } from '../../src/puzzle/generate.js';
import { hinting } from '../../src/puzzle/hint.js';
import { after, except, toPuzzle } from '../../src/puzzle/task.js';
import { finish } from '../engine/finish.js';
import { pictureOf, solves } from './plain-solver.js';

const { position, solution } = finish(generating('hints', 'medium'));
const puzzle = toPuzzle(position);
const movesAfter = (placed) => legalMoves(after(puzzle, placed), puzzle.turn!);

for (const known of [solution, undefined]) {
  const given = known ? 'with' : 'without';

  test(`following hints solves the puzzle, ${given} a known solution`, () => {
    const placed = [];
    while (placed.length < solution.length) {
      const hint = finish(hinting(puzzle, placed, { known }));
      assert.ok(hint.kind === 'place');
      assert.equal(hint.rest[0], hint.move);
      assert.ok(solves(puzzle, [...placed, ...hint.rest]));
      placed.push(hint.move);
    }
    assert.equal(pictureOf(placed), pictureOf(solution));
  });

  test(`the first wrong placement is the one to lift, ${given} a known solution`, () => {
    const placed = solution.flatMap((_, count) => {
      const right = solution.slice(0, count);
      return except(movesAfter(right), solution).map((wrong) => ({ right, wrong }));
    });
    assert.ok(placed.length > 3);
    for (const { right, wrong } of placed) {
      const moves = [...right, wrong, ...movesAfter([...right, wrong]).slice(0, 1)];
      assert.deepEqual(finish(hinting(puzzle, moves, { known })), { kind: 'lift', move: wrong });
    }
  });
}

test('a reader who is on the way to another solution is not sent back', () => {
  const open = toPuzzle('blue: I1 V3/..../..../....');
  const first = finish(hinting(open, []));
  assert.ok(first.kind === 'place');
  const [other] = except(legalMoves(open, 'blue'), first.rest);
  assert.equal(finish(hinting(open, [other], { known: first.rest })).kind, 'place');
});

test('unsolvable is said only when it is proved', () => {
  assert.equal(finish(hinting(parsePosition('blue: I1 I2/.....'), [])).kind, 'unsolvable');
  const open = parsePosition('blue: I1 V3/..../..../....');
  assert.equal(finish(hinting(open, [], { budget: 1 })).kind, 'unknown');
});
