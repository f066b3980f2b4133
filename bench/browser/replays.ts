/** How long the largest records, and a review, hold the page. All times are the processor's. */
import { Game } from '../../src/engine/index.js';
import { toSgf } from '../../src/sgf/index.js';
import { wholeGame } from '../../test/element/games.js';
import { medianOf, ms, report } from './page.js';

const duo = (nodes) => `(;GM[Blokus Duo]${nodes})`;
const FIRST_MOVES = Game.start({ variant: 'duo' }).legalMoves().slice(0, 500);
const SHORT_GAME = ';B[e10];W[j5]';

/** A record, and the buttons to press once it is shown. */
const RECORDS = {
  'one move, for comparison': [duo(';B[e10]'), '.back'],
  'a comment of a million characters': [duo(`;B[e10]C[${'word '.repeat(200_000)}]`), '.more'],
  'a megabyte of setups': [duo(';AB[a1];AE[a1]'.repeat(75_000)), '.toEnd', '.back'],
  '500 variations': [duo(FIRST_MOVES.map((move) => `(;B[${move}])`).join('')), '.back', '.forward'],
  'the reviewed download of a megabyte': [
    duo(`(${SHORT_GAME})${`(${SHORT_GAME}C[A remark.])`.repeat(40_000)}`),
    '.menu',
    '.sheet .review',
    '.reviewing .download:not([aria-disabled])',
  ],
};

const GAMES = { 'a Duo game': { variant: 'duo' }, 'a four-player game': {} };

/** Opens a replay and presses each button as it appears. Gives the longest task, and their sum. */
async function traced({ page, start }, record, buttons) {
  await start();
  const text = await page.evaluateHandle((each) => [each], record);
  await page.tracing.start({ categories: ['-*', 'toplevel', 'blink.user_timing'] });
  // Starting the trace is itself a long task.
  await page.evaluate(() => void performance.mark('opening'));
  await page.evaluate(
    async ([position], selectors) => {
      const board = Object.assign(document.querySelector('blokus-board'), { position });
      await board.updateComplete;
      for (const selector of selectors) {
        while (!board.shadowRoot.querySelector(selector))
          await new Promise((go) => setTimeout(go, 50));
        board.shadowRoot.querySelector<HTMLElement>(selector).click();
        await new Promise((go) => setTimeout(go, 300));
      }
      await new Promise((go) => setTimeout(go, 2000));
    },
    text,
    buttons,
  );
  const { traceEvents } = JSON.parse(Buffer.from(await page.tracing.stop()).toString());
  const mark = traceEvents.find(({ name }) => name === 'opening');
  const tasks = traceEvents
    .filter(({ name, tdur }) => name === 'ThreadControllerImpl::RunTask' && tdur)
    .filter(({ pid, tid, ts }) => pid === mark.pid && tid === mark.tid && ts > mark.ts)
    .map(({ tdur }) => tdur / 1000);
  return [tasks.reduce((a, b) => Math.max(a, b)), tasks.reduce((a, b) => a + b)];
}

const measure = (runs, record, buttons) =>
  medianOf(runs, '<blokus-board mode="replay" step="1"></blokus-board>', (tools) =>
    traced(tools, record, buttons),
  );

export async function replays() {
  for (const [name, [record, ...buttons]] of Object.entries(RECORDS)) {
    report(`longest task with ${name}`, ms((await measure(3, record, buttons))[0]));
  }
}

export async function reviews() {
  for (const [name, rules] of Object.entries(GAMES)) {
    const buttons = ['.toEnd', '.review', '.mistakes > :only-child'];
    const [longest, total] = await measure(1, toSgf(wholeGame(rules)), buttons);
    report(`reviewing ${name}: in all / longest task`, `${ms(total)} / ${ms(longest)}`);
  }
}
