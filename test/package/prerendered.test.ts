import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { renderFence } from '../../src/publish/fence.js';
import { prerender } from '../../src/publish/prerender.js';
import { CORNER, RECORD, scratch } from '../publish/scratch.js';
import { blankPage, served } from './pages.js';

const PRE = `<pre>${CORNER}</pre>`;
const withHand = (hand) => `<pre>blue: ${hand}\n${CORNER}</pre>`;

const BOARDS = [
  [
    'mode=diagram trial=c2,c3 caption="A caption that is long enough to need two lines on a phone."',
    PRE,
  ],
  ['mode=diagram show=hands', CORNER],
  ['mode=diagram show=pieces', ''],
  ['mode=diagram show="scores board"', `<pre>${RECORD}</pre>`],
  ['mode=diagram show=pass', withHand('I5')],
  ['mode=diagram', `${PRE}<p slot=caption>The writer’s <em>own</em> markup.</p>`],
  ['mode=diagram variant=duo moves="e10 j5" controls=steps style="max-width:18em;margin:2em"', ''],
  ['mode=diagram live caption=Try', PRE],
  ['mode=diagram live', withHand('I1 I2')],
  ['mode=diagram live', withHand('I1 I2 I3 I4 L4 O4 T4')],
  ['mode=diagram live show=hands', withHand('I1 I2\nred: O4')],
  [
    'mode=diagram live',
    '<p slot=caption>A caption that is long enough to need two lines, even with the phone held sideways.</p>',
  ],
  ['mode=diagram done="move c3"', withHand('I1\nyellow: none\nred: none\ngreen: none')],
  ['mode=diagram done="move c3"', PRE],
  ['mode=diagram done=best variant=duo', `<pre>blue: I1 I2\nyellow: I2\n${CORNER}</pre>`],
  ['players=3', 'This needs JavaScript.'],
  ['mode=replay', `<pre>${RECORD}</pre><span slot=caption>A <em>game</em></span>`],
  ['mode=puzzle', withHand('O4')],
  ['puzzle=daily difficulty=easy', ''],
  ['mode=lesson', ''],
];

const ARTICLE = await prerender(`<!doctype html><html lang="en"><meta charset="utf-8">
  <meta name="viewport" content="width=device-width">
  <style>body { max-width: 46rem; margin: auto; padding: 0 1rem; font: 19px/1.6 serif }</style>
  ${BOARDS.map(([attributes, content]) => `<blokus-board ${attributes}>${content}</blokus-board><p>Prose.</p>`).join('')}`);

const SCREENS = {
  phone: { width: 375, height: 667 },
  'short phone': { width: 375, height: 553 },
  'phone held sideways': { width: 844, height: 340 },
  desktop: { width: 1280, height: 900 },
};

/** Loads the script late. Gives the layout shift, and each board's height in every frame till then. */
async function arrive(src) {
  const boards = [...document.querySelectorAll('blokus-board')];
  let shift = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) shift += entry.value;
  }).observe({ type: 'layout-shift' });
  const heights = boards.map((board) => [board.offsetHeight]);
  const pictures = [...document.querySelectorAll('[slot=picture]')];
  document.head.append(Object.assign(document.createElement('script'), { type: 'module', src }));
  for (let calm = 0; calm < 5;) {
    await new Promise(requestAnimationFrame);
    boards.forEach((board, index) => heights[index].push(board.offsetHeight));
    const isAlive =
      boards.every((board) => board.game) && !pictures.some((each) => each.offsetHeight);
    calm = isAlive ? calm + 1 : 0;
  }
  return { shift, changes: heights.map((all) => Math.max(...all) - Math.min(...all)) };
}

async function pageWith(test, html, screen) {
  const path = scratch(test);
  cpSync('dist', path(), { recursive: true, filter: (from) => !from.endsWith('lib') });
  writeFileSync(path('index.html'), html);
  const page = await blankPage(test);
  await page.setViewport(screen);
  await page.goto(await served(test, path()));
  return page;
}

describe('a prerendered page', () => {
  it('keeps room for Markdown’s live diagrams, which have no style sheet', async (test) => {
    const blocks = ['live caption=Try', 'done="move c3"'].map((info) =>
      renderFence({ info: `blokus ${info}`, text: CORNER }, {}),
    );
    const html = `<!doctype html>${blocks.join('<p>Prose.</p>')}`;
    const page = await pageWith(test, html, SCREENS['phone held sideways']);
    const { changes } = await page.evaluate(arrive, 'blokus-board.js');
    assert.ok(Math.max(...changes) <= 1, `The heights change by ${changes} px.`);
  });

  it('keeps two diagrams in a row apart, and gives one room in a box that shrinks', async (test) => {
    const block = renderFence({ info: 'blokus', text: CORNER }, {});
    const html = `<!doctype html>${block}${block}<div style="display:grid;justify-items:center">${block}</div>`;
    const page = await pageWith(test, html, SCREENS.phone);
    const [first, second, third] = await page.$$eval('[role=img]', (all) =>
      all.map((each) => each.getBoundingClientRect().toJSON()),
    );
    assert.ok(second.top - first.bottom >= 12);
    assert.equal(third.width, first.width);
  });

  it('prints dark on white from a dark page, with a style sheet or without', async (test) => {
    const dark = '<!doctype html><body style="color:#fff;background:#000">';
    const fenced = renderFence({ info: 'blokus', text: CORNER }, {});
    for (const board of [fenced, await prerender('<blokus-board></blokus-board>')]) {
      const page = await pageWith(test, dark + board, SCREENS.phone);
      const ink = () => page.$eval('[role=img]', (picture) => getComputedStyle(picture).color);
      assert.equal(await ink(), 'rgb(255, 255, 255)');
      await page.emulateMediaType('print');
      assert.equal(await ink(), 'rgb(0, 0, 0)');
    }
  });

  for (const script of ['blokus-board.js', 'split/blokus-board.js']) {
    for (const [name, screen] of Object.entries(SCREENS)) {
      it(`stays still on a ${name} when ${script} arrives`, async (test) => {
        const page = await pageWith(test, ARTICLE, screen);
        assert.doesNotMatch(
          await page.evaluate(() => document.body.innerText),
          /BB\.\.|GM\[|needs Java/,
        );

        const { shift, changes } = await page.evaluate(arrive, script);
        test.diagnostic(
          `layout shift ${shift.toFixed(4)}, heights within ${Math.max(...changes)} px`,
        );
        const moved = BOARDS.flatMap(([attributes], index) =>
          changes[index] > 1 ? `${index} ${attributes}: ${changes[index]} px` : [],
        );
        assert.deepEqual(moved, []);
        assert.ok(shift < 0.01, `The layout shift is ${shift}.`);
      });
    }
  }
});
