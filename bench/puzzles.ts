// Generates a year of daily puzzles at each difficulty, checks them, and times the work.
// Usage: npx tsx bench/puzzles.ts [days]
import assert from 'node:assert/strict';
import { parsePosition } from '../src/engine/index.js';
import { legalMoves } from '../src/engine/legal.js';
import type { Work } from '../src/engine/slices.js';
import { addDays, dailySeed } from '../src/puzzle/daily.js';
import { generating } from '../src/puzzle/generate.js';
import { hinting } from '../src/puzzle/hint.js';
import { solving } from '../src/puzzle/solve.js';
import { after, except } from '../src/puzzle/task.js';
import { pictureOf, plainSolve } from '../test/puzzle/plain-solver.js';
import { median, processorMs } from './timing.js';

const days = Number(process.argv[2] ?? 365);
assert.ok(Number.isInteger(days) && days > 0, 'The number of days is a whole number from 1 up.');

const PROMISES = [
  ['easy', [3, 4], 5],
  ['medium', [5, 6], 200],
  ['hard', [7, 8, 9], 5000],
] as const;

let longestStretch = 0;

function timed<Result>(work: Work<Result>, times: number[]): Result {
  const start = processorMs();
  for (let last = start; ;) {
    const step = work.next();
    const now = processorMs();
    longestStretch = Math.max(longestStretch, now - last);
    last = now;
    if (!step.done) continue;
    times.push(now - start);
    return step.value;
  }
}

const rounded = (value: number) => Number(value.toPrecision(3));

const table = {};
for (const [difficulty, counts, odds] of PROMISES) {
  const [making, hints, luck, trials]: number[][] = [[], [], [], []];
  const seen = new Set();
  longestStretch = 0;
  for (let day = 0; day < days; day++) {
    const seed = dailySeed(addDays('2027-01-01', day));
    const { position, solution, grade } = timed(generating(seed, difficulty), making);
    const { pictures, chance } = plainSolve(String(position));
    assert.deepEqual(pictures, [pictureOf(solution)], seed);
    assert.ok(chance <= 1 / odds && counts.some((count) => count === solution.length), seed);
    assert.ok(grade.difficulty === difficulty && grade.deduced === solution.length, seed);
    seen.add(String(position));
    luck.push(1 / chance);
    trials.push(grade.trials);

    // A hint at each step of the solution, and after a wrong move there, with no solution to hand.
    solution.forEach(({ color }, count) => {
      const right = solution.slice(0, count);
      const [wrong] = except(legalMoves(after(position, right), color), solution);
      assert.equal(timed(hinting(position, right), hints).kind, 'place');
      if (wrong) assert.equal(timed(hinting(position, [...right, wrong]), hints).kind, 'lift');
    });
  }
  table[difficulty] = {
    distinct: seen.size,
    'median ms': rounded(median(making)),
    'worst ms': rounded(Math.max(...making)),
    'worst hint ms': rounded(Math.max(...hints)),
    'longest stretch ms': rounded(longestStretch),
    'median odds': Math.round(median(luck)),
    'lowest odds': Math.round(Math.min(...luck)),
    'median trials': median(trials),
  };
}
console.table(table);

const times: number[] = [];
longestStretch = 0;
const empty = parsePosition(`${'.'.repeat(20)}/`.repeat(20));
assert.equal(timed(solving(empty, { limit: 1 }), times).solutions[0].length, 21);
console.log(
  `21 pieces on 20×20: ${rounded(times[0])} ms, longest stretch ${rounded(longestStretch)} ms`,
);
