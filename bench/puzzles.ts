// Generates a year of daily puzzles of each kind and difficulty, checks them, and times the work.
// Usage: npx tsx bench/puzzles.ts [days] [kinds, as in branch,fill]
import assert from 'node:assert/strict';
import { COLORS, parsePosition } from '../src/engine/index.js';
import { legalMoves } from '../src/engine/legal.js';
import type { Work } from '../src/engine/slices.js';
import { advising } from '../src/puzzle/advice.js';
import { addDays } from '../src/puzzle/dates.js';
import { generating } from '../src/puzzle/generate.js';
import type { Puzzle } from '../src/puzzle/index.js';
import { KINDS } from '../src/puzzle/kinds.js';
import { dailySeed } from '../src/puzzle/schedule.js';
import { searching } from '../src/puzzle/search.js';
import { after, except } from '../src/puzzle/task.js';
import { solves } from '../test/puzzle/plain-solver.js';
import { checkPromises, levelOf } from '../test/puzzle/promises.js';
import { median, processorMs } from './timing.js';

const days = Number(process.argv[2] ?? 365);
assert.ok(Number.isInteger(days) && days > 0, 'The number of days is a whole number from 1 up.');
const kinds = KINDS.filter((kind) => process.argv[3]?.includes(kind) ?? true);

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

/** The same for two puzzles that differ only by turning, mirroring, colours or kind of obstacle. */
function fingerprintOf({ position }: Puzzle): string {
  const hands = position.listed.map((color) => position.hand(color).join());
  const letters = position.listed.map((color) => color[0].toUpperCase());
  const rows = String(position).split('\n').slice(-position.height);
  let grid = rows.map((row) =>
    [...row].map((letter) => (letter === '.' ? '.' : (hands[letters.indexOf(letter)] ?? '#'))),
  );
  const views: string[] = [];
  for (let turns = 0; turns < 4; turns++) {
    grid = grid[0].map((_, column) => grid.map((row) => row[column]).reverse());
    views.push(JSON.stringify(grid), JSON.stringify(grid.toReversed()));
  }
  return views.sort()[0];
}

function commonestPiece(puzzles: Puzzle[]): string {
  const hands = puzzles.flatMap(({ position }) => position.listed.map((own) => position.hand(own)));
  const counts = new Map<string, number>();
  for (const piece of hands.flat()) counts.set(piece, (counts.get(piece) ?? 0) + 1);
  const [piece, count] = [...counts].sort((a, b) => b[1] - a[1])[0];
  return `${piece} ${Math.round((100 * count) / hands.length)}%`;
}

/** A hint at each step of the solution, and after a wrong move there, with no solution to hand. */
function tryHints({ position, solution }: Puzzle, times: number[], haveReasons: boolean[]) {
  solution.forEach(({ color }, count) => {
    const right = solution.slice(0, count);
    const step = timed(advising(position, right), times);
    assert.ok(step.kind === 'step');
    haveReasons.push(step.step.technique !== 'search');
    const [move] = except(legalMoves(after(position, right), color), solution);
    if (!move) return;
    const wrong = timed(advising(position, [...right, move]), times);
    assert.ok(wrong.kind === 'wrong');
    haveReasons.push(!!wrong.reason);
  });
}

for (const kind of kinds) {
  for (const difficulty of ['easy', 'medium', 'hard'] as const) {
    const [making, hints, haveReasons] = [[], [], []];
    longestStretch = 0;
    const puzzles = Array.from({ length: days }, (_, day) =>
      timed(generating(dailySeed(addDays('2027-01-01', day)), difficulty, kind), making),
    );
    for (const puzzle of puzzles) {
      checkPromises(puzzle);
      tryHints(puzzle, hints, haveReasons);
    }
    const grades = puzzles.map(({ grade }) => grade).sort((a, b) => levelOf(a) - levelOf(b));
    const named = ({ technique, times }) => `${technique} ×${times}`;
    const row = {
      repeats: days - new Set(puzzles.map(fingerprintOf)).size,
      commonest: commonestPiece(puzzles),
      lowest: named(grades[0]),
      highest: named(grades[days - 1]),
      odds: Math.round(median(grades.map(({ chance }) => 1 / chance))),
      'median ms': Math.round(median(making)),
      'worst ms': Math.round(Math.max(...making)),
      'hint ms': Math.round(Math.max(...hints)),
      'reasons %':
        Math.floor((1000 * haveReasons.filter(Boolean).length) / haveReasons.length) / 10,
      'stretch ms': Math.round(longestStretch),
    };
    console.log(kind, difficulty, JSON.stringify(row));
  }
}

for (const colors of [COLORS.slice(0, 1), COLORS]) {
  const hands = colors.map((color) => `${color}: all/`).join('');
  const empty = parsePosition(hands + `${'.'.repeat(20)}/`.repeat(20));
  for (const limit of [1, undefined]) {
    const times: number[] = [];
    longestStretch = 0;
    const { solutions } = timed(searching(empty, { limit }), times);
    assert.ok(solves(empty, solutions[0]));
    const took = `${Math.round(times[0])} ms, longest stretch ${Math.round(longestStretch)} ms`;
    console.log(`${solutions[0].length} pieces on 20×20, limit ${limit ?? 'as default'}: ${took}`);
  }
}
