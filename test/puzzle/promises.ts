// What the manual says of every generated puzzle. The tests and the benchmark both check it.
import assert from 'node:assert/strict';
import { parsePosition } from '../../src/engine/index.js';
import { legalMoves } from '../../src/engine/legal.js';
import { handBits, withLabels } from '../../src/engine/position.js';
import type { Puzzle } from '../../src/puzzle/index.js';
import { solving } from '../../src/puzzle/solve.js';
import { hardnessOf } from '../../src/puzzle/steps.js';
import { after } from '../../src/puzzle/task.js';
import { finish } from '../engine/finish.js';
import { pictureOf, plainSolve, solves } from './plain-solver.js';
import { meets } from './reasons.js';

const ODDS = { easy: 12, medium: 200, hard: 5000 };

const PIECES = {
  chain: { easy: [3, 4], medium: [5, 6], hard: [7, 8, 9] },
  branch: { easy: [4], medium: [6], hard: [8] },
  pair: { easy: [5], medium: [7], hard: [10] },
  fill: { easy: [5], medium: [6, 7], hard: [9, 10] },
};

const COLORS = { chain: [1], branch: [1], pair: [2], fill: [2, 3, 4] };

/** One number that orders grades: by technique, and then by how often it is needed. */
export const levelOf = ({ technique, times }) => hardnessOf(technique) * 100 + times;

const LEVELS = {
  easy: [0, levelOf({ technique: 'out-of-reach', times: 99 })],
  medium: [
    levelOf({ technique: 'count', times: 1 }),
    levelOf({ technique: 'look-ahead', times: 3 }),
  ],
  hard: [
    levelOf({ technique: 'look-ahead', times: 4 }),
    levelOf({ technique: 'follow-through', times: 99 }),
  ],
};

export function checkPromises({ position, solution, kind, difficulty, grade }: Puzzle): void {
  const text = String(position);
  // Pieces of one colour that shared a side would be read back as one.
  assert.equal(pictureOf(parsePosition(text).pieces), pictureOf(position.pieces));
  assert.ok(position.width <= 12 && position.height <= 12);
  assert.ok(PIECES[kind][difficulty].includes(solution.length));
  assert.ok(COLORS[kind].includes(position.listed.length));
  assert.ok(solves(text, solution));
  assert.ok(grade.chance <= 1 / ODDS[difficulty]);
  assert.deepEqual([grade.difficulty, grade.deduced], [difficulty, solution.length]);

  // Playing every legal move takes too long with several large hands.
  if (position.listed.length === 1 || difficulty === 'easy') {
    const { pictures, chance } = plainSolve(text);
    assert.deepEqual(pictures, [pictureOf(solution)]);
    assert.ok(Math.abs(grade.chance / chance - 1) < 1e-9);
  } else {
    const { solutions, complete } = finish(solving(text, { limit: 2, budget: Infinity }));
    assert.deepEqual([solutions.map(pictureOf), complete], [[pictureOf(solution)], true]);
  }

  if (kind === 'chain') return assert.ok(!text.includes('#'));
  const [lowest, highest] = LEVELS[difficulty];
  assert.ok(levelOf(grade) >= lowest && levelOf(grade) <= highest);

  if (kind === 'branch') {
    assert.ok(solution.some((move) => solution.filter((other) => meets(move, other)).length >= 3));
    const openings = legalMoves(position, position.listed[0]);
    assert.ok(new Set(openings.map((move) => move.piece)).size >= 3);
  } else if (kind === 'pair') {
    for (const color of position.listed) {
      const alone = withLabels(position, { hands: { [color]: handBits(position, color) } });
      assert.equal(finish(solving(alone, { limit: 3 })).solutions.length, 3);
    }
  } else {
    assert.ok(!String(after(position, solution)).includes('.'));
  }
}
