import assert from 'node:assert/strict';
import { test } from 'node:test';
import { addDays } from '../../src/puzzle/dates.js';
import { dailyPuzzle, explainPuzzle } from '../../src/puzzle/index.js';
import { toPuzzle } from '../../src/puzzle/task.js';
import { checkPromises } from './promises.js';
import { checkSteps } from './reasons.js';

const DAYS = { easy: 3, medium: 2, hard: 1 };

for (const kind of ['branch', 'pair', 'fill'] as const) {
  for (const difficulty of ['easy', 'medium', 'hard'] as const) {
    test(`${difficulty} ${kind} puzzles keep their promises, and their reasons are true`, async () => {
      for (let day = 0; day < DAYS[difficulty]; day++) {
        const puzzle = await dailyPuzzle({ date: addDays('2027-03-01', day), difficulty, kind });
        assert.deepEqual([puzzle.kind, puzzle.difficulty], [kind, difficulty]);
        checkPromises(puzzle);
        if (day) continue;
        const steps = await explainPuzzle(puzzle);
        checkSteps(toPuzzle(puzzle.position), steps);
        const { technique, times } = puzzle.grade;
        assert.equal(steps.filter((step) => step.technique === technique).length, times);
      }
    });
  }
}
