/** What real input costs the main thread over a whole game, beside the least that any page could do. */
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../timing.js';
import { ms, onPage, report } from './page.js';

const TRACED = ['-*', 'devtools.timeline', 'disabled-by-default-devtools.timeline'];
const STEPS = [1, 2, 3, 4, 5, 6];

/** One square that follows the pointer, and one line of text that a click changes. */
const BARE_PAGE = `<p id="line">0</p><svg width="540" height="540" id="area"><path id="square" /></svg>
  <script>
    area.onpointermove = (event) => square.setAttribute('d', 'M' + [event.x, event.y] + 'h27v27h-27z');
    area.onclick = () => line.firstChild.data++;
  </script>`;

/**
 * Plays with `play`, and returns the times of the inputs that it names. Each is the processor time
 * of the main thread's tasks, from the one that takes the input to the one that hands over the frame.
 */
async function timesOf(page, play) {
  await page.tracing.start({ categories: TRACED });
  await play(async (name, action) => {
    await page.evaluate((text) => console.timeStamp(text), name);
    await action();
    await sleep(30);
  });
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await page.tracing.stop()));
  const { pid, tid } = traceEvents.find(({ name }) => name === 'TimeStamp');
  const events = traceEvents
    .filter((event) => event.pid === pid && event.tid === tid)
    .sort((a, b) => a.ts - b.ts);
  const [marks, inputs, commits, tasks] = ['TimeStamp', 'EventDispatch', 'Commit', 'RunTask'].map(
    (wanted) => events.filter(({ name }) => name === wanted),
  );

  const times = { 'pointer move': [], placement: [] };
  for (const start of marks) {
    const taken = inputs.find(({ ts }) => ts > start.ts);
    const shown = commits.find(({ ts }) => ts > taken.ts);
    const work = tasks.filter(({ ts, dur }) => ts + dur >= taken.ts && ts <= shown.ts);
    times[start.args.data.message].push(work.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000);
  }
  return times;
}

/** Every move of the pointer enters another square. Then it clicks where `target` says. */
async function carryAndPlace({ mouse }, timed, target) {
  for (const step of STEPS)
    await timed('pointer move', () => mouse.move(200 + 30 * step, 450 - 30 * step));
  await mouse.move(...(await target()));
  await mouse.down();
  await sleep(60);
  await timed('placement', () => mouse.up());
  // The piece's landing is animated.
  await sleep(450);
}

async function playBare(page, timed) {
  for (let turn = 0; turn < 40; turn++) await carryAndPlace(page, timed, () => [200, 200]);
}

/** Four people at one board, which is the most work: each placement changes the tray's colour. */
async function playGame(page, timed) {
  const middleOf = (selector) =>
    page.$eval(`blokus-board >>> ${selector}`, (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });
  const nextFit = async () => {
    await page.keyboard.press('n');
    const square = await page.$eval('blokus-board >>> .grid', (grid) =>
      grid.getAttribute('aria-activedescendant'),
    );
    return middleOf(`#${square}`);
  };
  const ask = (question) => page.$eval('blokus-board', question);
  for (let turn = 1; !(await ask(({ game }) => game.over)); turn++) {
    await page.mouse.click(
      ...(await middleOf('.tray > :nth-last-child(1 of [data-piece]:not(.dead))')),
    );
    await sleep(60);
    await carryAndPlace(page, timed, nextFit);
    if ((await ask(({ game }) => game.moves.length)) !== turn) throw new Error('A click missed.');
  }
}

export async function input() {
  const game = (build) =>
    onPage(
      '<blokus-board></blokus-board>',
      async ({ page, start }) => {
        await start();
        return timesOf(page, (timed) => playGame(page, timed));
      },
      build,
    );
  const bare = await onPage(BARE_PAGE, ({ page }) =>
    timesOf(page, (timed) => playBare(page, timed)),
  );
  const [baseline, board] = [await game('baseline'), await game('one file')];
  for (const name of Object.keys(board)) {
    const [own, before, least] = [board, baseline, bare].map((times) =>
      [0.5, 0.95].map((share) => percentile(times[name], share)),
    );
    const beside = (other) => `${other.map(ms).join(' / ')} (${(own[1] / other[1]).toFixed(2)}×)`;
    report(
      `${name}, median / 95th`,
      `${own.map(ms).join(' / ')}; baseline ${beside(before)}; bare page ${beside(least)}`,
    );
  }
}
