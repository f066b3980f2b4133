// Makes seeded open boards unique, and reports the processor time, the obstacles and the grades.
// Usage: npm run bench unique [boards]
import assert from 'node:assert/strict';
import { atOnce } from '../src/engine/slices.js';
import { solving } from '../src/puzzle/solve.js';
import { makingUnique } from '../src/puzzle/unique.js';
import { openBoard } from '../test/puzzle/open-board.js';
import { solves } from '../test/puzzle/plain-solver.js';
import { median, percentile, processorMs } from './timing.js';

const boards = Number(process.argv[2] ?? 100);
const rows = [];
for (const difficulty of [undefined, 'easy', 'medium', 'hard'] as const) {
  const times: number[] = [];
  const obstacles: number[] = [];
  let [inTime, asAsked] = [0, 0];
  for (let seed = 0; seed < boards; seed++) {
    const board = openBoard(seed);
    const before = processorMs();
    let made;
    try {
      made = atOnce(makingUnique(board, { seed, difficulty }));
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      if (!difficulty) console.log(`Board ${seed}: ${error.message}`);
    }
    times.push(processorMs() - before);
    if (!made) continue;
    const { solutions, complete } = atOnce(solving(made.position, { limit: 2 }));
    assert.ok(complete && solutions.length === 1 && solves(made.position, made.solution));
    obstacles.push(made.position.layout.blocked.length);
    if (times[seed] <= 2000) inTime++;
    if (made.grade.difficulty === difficulty) asAsked++;
  }
  rows.push({
    aim: difficulty ?? 'none',
    unique: obstacles.length,
    'within 2 s': inTime,
    'graded as asked': difficulty ? asAsked : '',
    'median ms': Math.round(median(times)),
    'most ms': Math.round(percentile(times, 1)),
    'median obstacles': median(obstacles),
    'most obstacles': percentile(obstacles, 1),
  });
}
console.table(rows);
