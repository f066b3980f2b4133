/** Times the built bundle in Chromium: start-up, input, many diagrams, long work and memory. */
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { STARTERS } from '../demo/starters.js';
import { wholeGame } from '../test/element/games.js';
import { launchChromium } from '../test/support/chromium.js';

const BUNDLE = readFileSync('dist/blokus-board.js', 'utf8');
const GAME = wholeGame({});
const browser = await launchChromium();

const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
const report = (name, value) => console.log(name.padEnd(62), value);
const ms = (value) => `${value.toFixed(1)} ms`;
const kB = (bytes) => `${(bytes / 1000).toFixed(0)} kB`;

/** Runs `measure` on a page in a process of its own, so that nothing is compiled or cached yet. */
async function onPage(markup, measure) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width: 900, height: 700 });
  await page.setContent(`<!doctype html><p>Text, so that the font is loaded.</p>${markup}`);
  // The new process is still busy starting.
  await sleep(1000);
  const session = await page.createCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const metric = async (wanted) =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === wanted)
      .value;
  const result = await measure({
    page,
    start: () => page.evaluate(START, BUNDLE),
    /** The main thread's processor time for an action and the frame that shows it. */
    async work(action) {
      const before = await metric('TaskDuration');
      await action();
      await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
      return ((await metric('TaskDuration')) - before) * 1000;
    },
    async heap() {
      for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
      const { usedSize, embedderHeapUsedSize } = await session.send('Runtime.getHeapUsage');
      return usedSize + embedderHeapUsedSize;
    },
    metric,
  });
  await context.close();
  return result;
}

/** From compiling the script until every board is drawn and laid out. */
const START = async (code) => {
  const script = Object.assign(document.createElement('script'), { text: code });
  const before = performance.now();
  document.head.append(script);
  await Promise.all(
    [...document.querySelectorAll('blokus-board')].map((board) => board.updateComplete),
  );
  document.body.getBoundingClientRect();
  return performance.now() - before;
};

async function medianOf(runs, markup, measure) {
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await onPage(markup, measure));
  return results[0].map((_, index) =>
    percentile(
      results.map((result) => result[index]),
      0.5,
    ),
  );
}

async function startUp() {
  const [time] = await medianOf(9, '<blokus-board></blokus-board>', async ({ start }) => [
    await start(),
  ]);
  report('script start to a playable board, median of 9', ms(time));
}

async function input() {
  for (const slowdown of [1, 4]) await inputAt(slowdown);
}

async function inputAt(slowdown) {
  await onPage('<blokus-board></blokus-board>', async ({ page, start, work }) => {
    await start();
    await page.emulateCPUThrottling(slowdown);
    const middleOf = (selector) =>
      page.$eval(`blokus-board >>> ${selector}`, (element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return [x + width / 2, y + height / 2];
      });
    const [idle, moves, placements] = [[], [], []];
    for (const move of GAME.moves) {
      idle.push(await work(() => page.mouse.move(300 + idle.length, 20)));
      await page.mouse.click(...(await middleOf(`[data-piece=${move.piece}]`)));
      await work(() => {});
      const [x, y] = await middleOf('#j10');
      for (let step = 0; step < 4; step++)
        moves.push(await work(() => page.mouse.move(x + 30 * step, y - 30 * step)));
      const play = `document.querySelector('blokus-board').play('${move}')`;
      placements.push(await work(() => page.evaluate(play)));
      await sleep(450);
    }
    const summary = (times) => `${ms(percentile(times, 0.5))} / ${ms(percentile(times, 0.95))}`;
    const rows = {
      'a move outside the element': idle,
      'pointer move': moves,
      placement: placements,
    };
    for (const [name, times] of Object.entries(rows))
      report(`${name}, ${slowdown}× slowdown, median / 95th`, summary(times));
  });
}

async function diagrams() {
  const figure = (position) =>
    `<blokus-board mode="diagram" marks="e5=A c3>f6" show="corners" caption="A figure"><pre>${position}</pre></blokus-board>`;
  const whole = (_, index) => figure(GAME.history[index % 50].position);
  const corner = (_, index) => figure(STARTERS[index % 2].position);
  const measure = (length, draw) =>
    medianOf(5, Array.from({ length }, draw).join(''), async ({ start, heap, metric }) => {
      const before = await heap();
      const time = await start();
      const memory = (await heap()) - before;
      const busy = await metric('ScriptDuration');
      await sleep(1000);
      return [time, memory, ((await metric('ScriptDuration')) - busy) * 1000];
    });
  const summary = ([time, memory, idle]) => `${ms(time)} / ${kB(memory)} / ${ms(idle)}`;
  report(
    '50 small diagrams: ready / memory / script while idle',
    summary(await measure(50, corner)),
  );
  const [few, many] = [await measure(50, whole), await measure(500, whole)];
  report('50 diagrams of 20×20: ready / memory / script while idle', summary(few));
  report(
    '500 diagrams against 50: time / memory',
    [0, 1].map((index) => `${(many[index] / few[index]).toFixed(1)}×`).join(' / '),
  );
}

/** The longest that the page waits for its turn while a board works, once that is first drawn. */
async function stretches() {
  const cases = {
    'generating a hard daily puzzle': 'puzzle="daily" difficulty="hard" date="2027-01-31"',
    'searching the 84-piece solitaire': `mode="puzzle" position="${STARTERS.at(-1).position}"`,
    'four hard computer players': 'computer="blue yellow red green" level="hard"',
  };
  for (const [name, attributes] of Object.entries(cases)) {
    const [longest] = await medianOf(
      3,
      '<blokus-board></blokus-board>',
      async ({ page, start }) => {
        await start();
        await sleep(500);
        return [
          await page.evaluate(async (markup) => {
            document.body.innerHTML = markup;
            await document.querySelector('blokus-board').updateComplete;
            await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
            let most = 0;
            for (let last = performance.now(), end = last + 4000; last < end;) {
              await new Promise((done) => setTimeout(done));
              most = Math.max(most, performance.now() - last);
              last = performance.now();
            }
            return most;
          }, `<blokus-board ${attributes}></blokus-board>`),
        ];
      },
    );
    report(`longest stretch ${name}`, ms(longest));
  }
}

async function leaks() {
  await onPage('', async ({ page, start, heap, metric }) => {
    await start();
    const round = async () => {
      await page.evaluate(async () => {
        const kinds = [
          {},
          { computer: 'blue' },
          { mode: 'lesson' },
          { mode: 'replay' },
          { mode: 'diagram' },
        ];
        for (let count = 0; count < 100; count++) {
          const board = Object.assign(document.createElement('blokus-board'), kinds[count % 5]);
          document.body.append(board);
          board.play('a1');
          await new Promise(requestAnimationFrame);
          board.remove();
        }
        await new Promise((done) => setTimeout(done, 200));
      });
      return `${kB(await heap())} (${await metric('Nodes')} nodes)`;
    };
    report('heap before any board', `${kB(await heap())} (${await metric('Nodes')} nodes)`);
    for (const total of [100, 200, 300, 400])
      report(`heap after mounting and removing ${total}`, await round());
  });
}

const PARTS = { startUp, input, diagrams, stretches, leaks };
const wanted = process.argv.slice(2);
report('browser', await browser.version());
for (const [name, run] of Object.entries(PARTS))
  if (!wanted.length || wanted.includes(name)) await run();
await browser.close();
