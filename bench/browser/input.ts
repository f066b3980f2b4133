/** What real input costs the main thread over a whole game, beside the least that any page could do. */
import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../timing.js';
import { ms, openPage, report } from './page.js';

const TRACED = ['-*', 'devtools.timeline', 'disabled-by-default-devtools.timeline'];
const STEPS = [1, 2, 3, 4, 5, 6];
const GAME = '<blokus-board></blokus-board>';

/** One square that follows the pointer, and one line of text that a click changes. */
const BARE_PAGE = `<p id="line">0</p><svg width="540" height="540" id="area"><path id="square" /></svg>
  <script>
    area.onpointermove = (event) => square.setAttribute('d', 'M' + [event.x, event.y] + 'h27v27h-27z');
    area.onclick = () => line.firstChild.data++;
  </script>`;

/**
 * The times of the inputs that were marked with a name. Each is the processor time of the main
 * thread's tasks, from the one that takes the input to the one that hands over the frame.
 */
function timesOf(trace, name) {
  const marks = trace.filter(
    (each) => each.name === 'TimeStamp' && each.args.data.message === name,
  );
  const events = trace
    .filter(({ pid, tid }) => pid === marks[0].pid && tid === marks[0].tid)
    .sort((a, b) => a.ts - b.ts);
  const [inputs, commits, tasks] = ['EventDispatch', 'Commit', 'RunTask'].map((wanted) =>
    events.filter((each) => each.name === wanted),
  );
  return marks.map((mark) => {
    const taken = inputs.find(({ ts }) => ts > mark.ts);
    const shown = commits.find(({ ts }) => ts > taken.ts);
    const work = tasks.filter(({ ts, dur }) => ts + dur >= taken.ts && ts <= shown.ts);
    return work.reduce((sum, { tdur = 0 }) => sum + tdur, 0) / 1000;
  });
}

/** Every move of the pointer enters another square. Then it clicks where `target` says. */
async function carryAndPlace(page, label, target) {
  const { mouse } = page;
  const marked = async (input, action) => {
    await page.evaluate((text) => console.timeStamp(text), `${label} ${input}`);
    await action();
    await sleep(30);
  };
  for (const step of STEPS)
    await marked('pointer move', () => mouse.move(200 + 30 * step, 450 - 30 * step));
  await mouse.move(...(await target()));
  await mouse.down();
  await sleep(60);
  await marked('placement', () => mouse.up());
  // The piece's landing is animated.
  await sleep(450);
}

/** Four people at one board, which is the most work: each placement changes the tray's colour. */
async function playMove(page, label) {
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
  const countMoves = () => page.$eval('blokus-board', ({ game }) => game.moves.length);
  const before = await countMoves();
  await page.mouse.click(
    ...(await middleOf('.tray > :nth-last-child(1 of [data-piece]:not(.dead))')),
  );
  await sleep(60);
  await carryAndPlace(page, label, nextFit);
  if ((await countMoves()) === before) throw new Error('A click missed.');
}

export async function input() {
  const bare = await openPage(BARE_PAGE);
  const baseline = await openPage(GAME, 'baseline');
  await baseline.start();
  const board = await openPage(GAME);
  await board.start();

  // A trace takes in every page. They take turns, so that a slow spell hits all alike.
  await board.page.tracing.start({ categories: TRACED });
  while (!(await board.page.$eval('blokus-board', ({ game }) => game.over))) {
    await playMove(board.page, 'board');
    await playMove(baseline.page, 'baseline');
    await carryAndPlace(bare.page, 'bare', () => [200, 200]);
  }
  const { traceEvents } = JSON.parse(new TextDecoder().decode(await board.page.tracing.stop()));
  for (const each of [bare, baseline, board]) await each.close();

  for (const name of ['pointer move', 'placement']) {
    const [own, before, least] = ['board', 'baseline', 'bare'].map((label) =>
      [0.5, 0.95].map((share) => percentile(timesOf(traceEvents, `${label} ${name}`), share)),
    );
    const beside = (other) =>
      other.map((time, index) => `${ms(time)} (${(own[index] / time).toFixed(2)}×)`).join(' / ');
    report(
      `${name}, median / 95th`,
      `${own.map(ms).join(' / ')}; baseline ${beside(before)}; bare page ${beside(least)}`,
    );
  }
}
