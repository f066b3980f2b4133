/** What years of daily puzzles cost in Chromium: a move, the room that they take, and their migration. */
import assert from 'node:assert/strict';
import { withColor } from '../src/engine/move.js';
import { addDays, today } from '../src/puzzle/dates.js';
import { dailyPuzzle } from '../src/puzzle/index.js';
import { close, ms, onPage, report } from './browser/page.js';
import { median } from './timing.js';

const KEY = 'blokus-board:daily';
const BOARD = '<blokus-board puzzle="daily" difficulty="hard"></blokus-board>';
const RUNS = 3;
const REPEATS = 40;

/** Today's puzzles stand in for those of every day, which are as large. */
const PUZZLES = await Promise.all(
  (['easy', 'medium', 'hard'] as const).map((difficulty) => dailyPuzzle({ difficulty })),
);
const SOLUTION = PUZZLES[2].solution.map(String);

/** All three puzzles of each day before today. One in five is left two pieces short. */
const playedIn = (years: number) =>
  Array.from({ length: years * 365 }, (_, index) => addDays(today(), -1 - index))
    .flatMap((date) => PUZZLES.map((puzzle) => ({ date, ...puzzle })))
    .map((puzzle, index) => ({ ...puzzle, isLeft: index % 5 === 0, seconds: 60 + (index % 900) }));

const movesText = (moves) => moves.map(withColor).join(' ');

function currentFormat(years: number) {
  const months = {};
  for (const { date, difficulty, solution, isLeft, seconds } of playedIn(years)) {
    const left = {
      moves: movesText(solution.slice(0, -2)),
      pencilled: movesText(solution.slice(-1)),
      crossed: 'a1 b2 c3',
      hints: 1,
      seconds,
      gaveUp: false,
    };
    const month = (months[`${KEY}/${date.slice(0, 7)} `] ??= { blokusBoard: 2, entries: {} });
    month.entries[`${date.slice(8)} ${difficulty}`] = isLeft ? left : `solved ${seconds} 1`;
  }
  return Object.fromEntries(
    Object.entries(months).map(([key, item]) => [key, JSON.stringify(item)]),
  );
}

function firstFormat(years: number) {
  const entries = playedIn(years).map(
    ({ date, difficulty, position, solution, isLeft, seconds }) => [
      `daily ${date} ${difficulty} `,
      {
        position: String(position),
        moves: movesText(isLeft ? solution.slice(0, -2) : solution),
        hints: 1,
        seconds,
        gaveUp: false,
        solved: isLeft ? undefined : { hints: 1, seconds },
        daily: { date, difficulty, onTheDay: true, board: 'hard', touched: Date.parse(date) },
      },
    ],
  );
  return { [KEY]: JSON.stringify({ blokusBoard: 1, entries: Object.fromEntries(entries) }) };
}

const charactersIn = (items: Record<string, string>) =>
  Object.entries(items).flat().join('').length.toLocaleString('en');

/** Opens today's puzzle over some stored items. `cost` gives the thread time of a step, in ms. */
const withStorage = (items, measure) =>
  onPage(BOARD, async ({ page, metric }) => {
    await page.evaluate((stored) => void Object.assign(localStorage, stored), items);
    const cost = async (step) => {
      const before = await metric('TaskDuration');
      await step();
      return 1000 * ((await metric('TaskDuration')) - before);
    };
    const opening = await cost(async () => {
      await page.addScriptTag({ url: 'blokus-board.js' });
      await page.waitForFunction(() => document.querySelector('blokus-board').game, {
        polling: 100,
      });
    });
    return measure({ page, cost, opening });
  });

/** A move with its Undo counts as two. The last move also adds up the streak and the total. */
async function moveCosts({ page, cost }) {
  const play = (moves, undoes) =>
    page.$eval(
      'blokus-board',
      async (board, list, isUndone) => {
        for (const move of list) {
          if (!board.play(move)) throw new Error(`${move} was refused.`);
          await board.updateComplete;
          if (isUndone) board.undo();
          await board.updateComplete;
        }
      },
      moves,
      undoes,
    );
  const repeated = Array(REPEATS).fill(SOLUTION[0]);
  await play(repeated, true);
  const move = (await cost(() => play(repeated, true))) / (2 * REPEATS);
  await play(SOLUTION.slice(0, -1), false);
  return [move, await cost(() => play(SOLUTION.slice(-1), false))];
}

const YEARS = [0, 5, 10];
const costs = YEARS.map(() => []);
for (let run = 0; run < RUNS; run++) {
  for (const [index, years] of YEARS.entries())
    costs[index].push(await withStorage(currentFormat(years), moveCosts));
}
for (const [kind, name] of ['a move', 'the last move'].entries()) {
  const times = costs.map((runs) => median(runs.map((run) => run[kind])));
  for (const [index, time] of times.entries()) {
    report(`${name} after ${YEARS[index]} years`, `${ms(time)} (${(time / times[0]).toFixed(2)}×)`);
  }
}
report('characters stored after 10 years', charactersIn(currentFormat(10)));

const old = firstFormat(5);
const fresh = await withStorage({}, ({ opening }) => opening);
await withStorage(old, async ({ page, opening }) => {
  const stored = await page.evaluate(() => ({ ...localStorage }));
  const months = Object.fromEntries(
    Object.entries<string>(stored).map(([key, text]) => [key, JSON.parse(text).entries]),
  );
  for (const { date, difficulty, solution, isLeft, seconds } of playedIn(5)) {
    const entry = months[`${KEY}/${date.slice(0, 7)} `][`${date.slice(8)} ${difficulty}`];
    if (isLeft)
      assert.deepEqual([entry.moves, entry.seconds], [movesText(solution.slice(0, -2)), seconds]);
    else assert.equal(entry, `solved ${seconds} 1`);
  }
  report(
    `format 1: all ${playedIn(5).length} puzzles of 5 years kept, characters`,
    `${charactersIn(old)} → ${charactersIn(stored)}`,
  );
  report(
    'the visit that migrates them, and one with nothing stored',
    `${ms(opening)}; ${ms(fresh)}`,
  );
});
await close();
