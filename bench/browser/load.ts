/** What loading boards costs: time to start, waits during long work, and memory. */
import { setTimeout as sleep } from 'node:timers/promises';
import { STARTERS } from '../../demo/starters.js';
import { historyOf } from '../../src/engine/game.js';
import { wholeGame } from '../../test/element/games.js';
import { againstBaseline, compared, kB, medianOf, ms, onPage, report } from './page.js';

const GAME = wholeGame({});

const timeToStart = ({ start }) => start();

export async function startUp() {
  const times = await compared(15, '<blokus-board></blokus-board>', timeToStart);
  report('request to a playable board', againstBaseline(times));
}

export async function diagrams() {
  const figure = (position) =>
    `<blokus-board mode="diagram" marks="e5=A c3>f6" show="corners" caption="A figure"><pre>${position}</pre></blokus-board>`;
  const whole = (_, index) => figure(historyOf(GAME)[index % 50].position);
  const corner = (_, index) => figure(STARTERS[index % 2].position);
  const measure = (length, draw) =>
    medianOf(3, Array.from({ length }, draw).join(''), async ({ start, heap, metric }) => {
      const before = await heap();
      const time = await start();
      const memory = (await heap()) - before;
      const busy = await metric('ScriptDuration');
      await sleep(1000);
      return [time, memory, ((await metric('ScriptDuration')) - busy) * 1000];
    });
  const summary = ([time, memory, idle]) => `${ms(time)} / ${kB(memory)} / ${ms(idle)}`;
  for (const [name, draw] of Object.entries({ small: corner, '20×20': whole })) {
    const markup = Array.from({ length: 50 }, draw).join('');
    report(`50 diagrams, ${name}`, againstBaseline(await compared(9, markup, timeToStart)));
  }
  const [few, many] = [await measure(50, whole), await measure(500, whole)];
  report('50 diagrams of 20×20: ready / memory / script while idle', summary(few));
  report(
    '500 diagrams against 50: time / memory',
    [0, 1].map((index) => `${(many[index] / few[index]).toFixed(1)}×`).join(' / '),
  );
}

/** The longest that the page waits for its turn while a board works, once that is first drawn. */
export async function stretches() {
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

export async function leaks() {
  await onPage('', async ({ page, start, heap, metric }) => {
    await start();
    const round = async () => {
      const mounted = await page.evaluateHandle(async () => {
        const references = [];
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
          references.push(new WeakRef(board));
        }
        await new Promise((done) => setTimeout(done, 200));
        return references;
      });
      const size = kB(await heap());
      const alive = await mounted.evaluate((all) => all.filter((each) => each.deref()).length);
      await mounted.dispose();
      return `${size} (${await metric('Nodes')} nodes, ${alive} boards alive)`;
    };
    report('heap before any board', `${kB(await heap())} (${await metric('Nodes')} nodes)`);
    for (const total of [100, 200, 300, 400])
      report(`heap after mounting and removing ${total}`, await round());
  });
}
