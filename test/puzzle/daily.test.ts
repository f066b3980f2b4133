import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addDays, readDate, today } from '../../src/puzzle/dates.js';
import { KINDS } from '../../src/puzzle/kinds.js';
import { kindFor, kindOn, puzzleDateOn, puzzleNumberOn } from '../../src/puzzle/schedule.js';

test('days are counted on the calendar', () => {
  assert.equal(readDate(' 2028/2/29 '), '2028-02-29');
  assert.equal(readDate('2028\u201102\u221229\u200b'), '2028-02-29');
  assert.equal(addDays('2028-03-01', -1), '2028-02-29');
});

test('today is the reader’s own day', () => {
  const instant = new Date('2027-01-31T10:30Z');
  const days = ['Pacific/Pago_Pago', 'UTC', 'Pacific/Kiritimati'].map((zone) => {
    process.env.TZ = zone;
    return today(instant);
  });
  assert.deepEqual(days, ['2027-01-30', '2027-01-31', '2027-02-01']);
});

test('puzzles are numbered from the start, and have no number before it', () => {
  const numbers = (dates, schedule?) => dates.map((date) => puzzleNumberOn(date, schedule));
  assert.deepEqual(numbers(['2025-12-31', '2026-01-01', '2027-01-01']), [undefined, 1, 366]);
  const dates = ['2027-02-28', '2027-03-01', '2027-03-07', '2027-03-08'];
  assert.deepEqual(numbers(dates, { startDate: '2027-03-01' }), [undefined, 1, 7, 8]);
  const weekly = { startDate: '2027-03-01', every: 'week' } as const;
  assert.deepEqual(numbers(dates, weekly), [undefined, 1, 1, 2]);
  assert.deepEqual(
    dates.map((date) => puzzleDateOn(date, weekly)),
    ['2027-02-22', '2027-03-01', '2027-03-01', '2027-03-08'],
  );
});

test('mixed has every kind in a week, in any four weekly puzzles, and among seeds', () => {
  const kinds = (from, count, days, schedule?) =>
    Array.from({ length: count }, (_, at) => kindOn(addDays(from, at * days), 'mixed', schedule));
  // From a Monday, in a zone where midnight UTC is the day before.
  process.env.TZ = 'Pacific/Pago_Pago';
  assert.equal(kinds('2027-03-01', 7, 1).join(' '), 'chain branch pair fill branch pair fill');
  for (const from of ['2025-12-15', '2027-03-05']) {
    assert.deepEqual(new Set(kinds(from, 4, 7, { every: 'week' })), new Set(KINDS));
  }
  const drawn = Array.from({ length: 20 }, (_, seed) => kindFor(String(seed), 'mixed'));
  assert.deepEqual(new Set(drawn), new Set(KINDS));
  assert.deepEqual([kindOn('2027-03-01', 'pair'), kindFor('1', 'pair')], ['pair', 'pair']);
});
