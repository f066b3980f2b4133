import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { parsePosition } from '../../src/engine/index.js';
import { addDays } from '../../src/puzzle/daily.js';
import { dailyPuzzle, randomPuzzle } from '../../src/puzzle/index.js';
import { pictureOf, plainSolve, solves } from './plain-solver.js';
import { PUBLISHED } from './published.js';

const PROMISES = [
  { difficulty: 'easy', days: 12, fewest: 3, most: 4, odds: 12 },
  { difficulty: 'medium', days: 8, fewest: 5, most: 6, odds: 200 },
  { difficulty: 'hard', days: 4, fewest: 7, most: 9, odds: 5000 },
] as const;

for (const { difficulty, days, fewest, most, odds } of PROMISES) {
  test(`${difficulty} puzzles have one solution and the stated odds, by a plain solver`, async () => {
    for (let day = 0; day < days; day++) {
      const date = addDays('2027-03-01', day);
      const { position, solution, grade } = await dailyPuzzle({ date, difficulty });
      const text = String(position);
      const { pictures, chance } = plainSolve(text);
      assert.deepEqual(pictures, [pictureOf(solution)]);
      assert.ok(solves(text, solution));
      assert.ok(chance <= 1 / odds && Math.abs(grade.chance / chance - 1) < 1e-9);
      assert.ok(solution.length >= fewest && solution.length <= most);
      assert.ok(position.width <= 12 && position.height <= 12 && !text.includes('#'));
      assert.equal(position.listed.length, 1);
      // Pieces of one colour that shared a side would be read back as one.
      assert.equal(pictureOf(parsePosition(text).pieces), pictureOf(position.pieces));
    }
  });
}

test('the sequence of daily puzzles stays as published', async () => {
  for (const [date, difficulty, digest] of PUBLISHED) {
    const { position } = await dailyPuzzle({ date, difficulty });
    assert.equal(createHash('sha1').update(String(position)).digest('hex').slice(0, 8), digest);
  }
});

test('a series or a seed has puzzles of its own', async () => {
  const daily = async (series) =>
    String((await dailyPuzzle({ date: '2027-01-31', difficulty: 'easy', series })).position);
  assert.equal(await daily(' My  Blog'), await daily('my blog'));
  assert.equal(await daily(''), await daily(undefined));
  assert.notEqual(await daily('my blog'), await daily(undefined));
  const random = async (seed) =>
    String((await randomPuzzle({ seed, difficulty: 'easy' })).position);
  assert.equal(await random(7), await random('7'));
  assert.notEqual(await random(7), await random(8));
});

test('a bad option is named', async () => {
  await assert.rejects(randomPuzzle({ difficulty: 'tough' as never }), /"tough".*medium, easy/);
  for (const date of ['2027-02-29', '2027-13-01', '01/02/2027', 'soon', '']) {
    await assert.rejects(dailyPuzzle({ date }), {
      name: 'RangeError',
      message: RegExp(`"${date}"`),
    });
  }
});
