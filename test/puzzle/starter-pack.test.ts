import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { explainPuzzle, gradePuzzle } from '../../src/puzzle/index.js';
import { parsePack } from '../../src/puzzle/pack.js';
import { plainSolve } from './plain-solver.js';
import { checkSteps } from './reasons.js';

const { puzzles } = parsePack(readFileSync('demo/starter-pack.txt', 'utf8'));

const TECHNIQUES = {
  'The only move': 'only-move',
  'The only place': 'only-place',
  'The only way in': 'only-way-in',
  'Out of reach': 'out-of-reach',
  'The only cover': 'only-cover',
  'Count the squares': 'count',
  'Look ahead': 'look-ahead',
  'Follow it through': 'follow-through',
};

test('the starter pack has twenty puzzles, and a chapter for each technique', () => {
  assert.equal(puzzles.length, 20);
  assert.deepEqual([...new Set(puzzles.map(({ chapter }) => chapter))], Object.keys(TECHNIQUES));
});

for (const { title, chapter, text, position } of puzzles) {
  test(`"${title}" has one solution, and needs its chapter’s technique where its text says`, async () => {
    assert.equal(plainSolve(position).pictures.length, 1);
    // The easiest technique is always taken, so the hardest in a grade could not be done without.
    assert.equal((await gradePuzzle(position))?.technique, TECHNIQUES[chapter]);
    const steps = await explainPuzzle(position);
    checkSteps(position, steps);

    const taught = steps.find(({ technique }) => technique === TECHNIQUES[chapter]);
    const subject = taught.topic.piece ?? taught.squares[0];
    if (taught.topic.about !== 'next') assert.ok(text.includes(subject), subject);
    const [, count] = /\b(two|three) (places|pieces)/i.exec(text) ?? [];
    const answers = 1 + taught.rejected.length + taught.outOfReach.length;
    if (count) assert.equal(answers, { two: 2, three: 3 }[count.toLowerCase()]);
  });
}
