import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import { addDays } from '../../src/puzzle/dates.js';
import { dailyPuzzle, randomPuzzle } from '../../src/puzzle/index.js';
import { checkPromises } from './promises.js';
import { PUBLISHED, PUBLISHED_KINDS } from './published.js';

for (const [difficulty, days] of [
  ['easy', 12],
  ['medium', 6],
  ['hard', 3],
] as const) {
  test(`${difficulty} chains have one solution and the stated odds, by a plain solver`, async () => {
    for (let day = 0; day < days; day++) {
      const puzzle = await dailyPuzzle({ date: addDays('2027-03-01', day), difficulty });
      assert.deepEqual([puzzle.kind, puzzle.difficulty], ['chain', difficulty]);
      checkPromises(puzzle);
    }
  });
}

const textOf = async (puzzle) => String((await puzzle).position);

test('the sequence of daily puzzles stays as published', async () => {
  const digestOf = async (options) =>
    createHash('sha1')
      .update(await textOf(dailyPuzzle(options)))
      .digest('hex')
      .slice(0, 8);
  for (const [date, difficulty, digest] of PUBLISHED) {
    assert.equal(await digestOf({ date, difficulty }), digest);
  }
  for (const [date, difficulty, kind, digest] of PUBLISHED_KINDS) {
    assert.equal(await digestOf({ date, difficulty, kind }), digest);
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
  await assert.rejects(dailyPuzzle({ kind: 'maze' as never }), /kind cannot be "maze".*mixed/);
  await assert.rejects(dailyPuzzle({ every: 'month' as never }), /every cannot be "month"/);
  await assert.rejects(dailyPuzzle({ startDate: 'May' }), /startDate cannot be "May"/);
  await assert.rejects(dailyPuzzle(20270131 as never), /date cannot be "20270131"/);
  await assert.rejects(dailyPuzzle(new Date(NaN)), /date cannot be "Invalid Date"/);
  await assert.rejects(randomPuzzle({ seed: {} as never }), /seed cannot be an object/);
  await assert.rejects(randomPuzzle('x'.repeat(100_001)), /at most 100000 characters/);
  for (const date of ['2027-02-29', '2027-13-01', '01/02/2027', 'soon', '']) {
    await assert.rejects(dailyPuzzle({ date }), {
      name: 'RangeError',
      message: RegExp(`"${date}"`),
    });
  }
});

test('a lone argument is the date, seed, difficulty or kind that it plainly is', async () => {
  const byDate = await textOf(dailyPuzzle({ date: '2020-01-01' }));
  assert.equal(await textOf(dailyPuzzle('2020-01-01')), byDate);
  assert.equal(await textOf(dailyPuzzle(new Date(2020, 0, 1, 23))), byDate);
  assert.equal(await textOf(randomPuzzle(0)), await textOf(randomPuzzle({ seed: '0' })));
  assert.equal((await randomPuzzle('Easy')).difficulty, 'easy');
  assert.equal((await dailyPuzzle('fill')).kind, 'fill');
});

test('mixed gives the puzzle of the kind that it picks, and a weekly one stays all week', async () => {
  const easy = (options) => dailyPuzzle({ difficulty: 'easy', ...options });
  assert.equal((await randomPuzzle({ seed: 1, difficulty: 'easy', kind: 'mixed' })).kind, 'pair');
  const thursday = await easy({ date: '2027-03-04', kind: 'mixed' });
  assert.equal(thursday.kind, 'fill');
  assert.equal(await textOf(thursday), await textOf(easy({ date: '2027-03-04', kind: 'fill' })));
  const weekly = { kind: 'fill', every: 'week', startDate: '2027-02-25' };
  assert.equal(await textOf(easy({ ...weekly, date: '2027-03-10' })), await textOf(thursday));
});
