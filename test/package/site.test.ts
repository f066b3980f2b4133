import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { open, served } from './pages.js';

/** From the folder above, so that the site is not at the server's root. */
const visit = async (test, page) => open(test, `${await served(test, '.')}site/${page}`);

const shows = (page, selector, text) =>
  page.waitForFunction(
    (selector, text) => document.querySelector(selector).textContent.includes(text),
    {},
    selector,
    text,
  );

describe('the demo site', () => {
  for (const name of readdirSync('demo').filter((name) => name.endsWith('.html'))) {
    it(`shows every board of ${name}, and nothing that axe objects to`, async (test) => {
      const { page } = await visit(test, name);
      await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
      const faults = await page.evaluate(`axe.run().then(({ violations }) =>
        violations.map(({ id, nodes }) => id + ' ' + nodes[0].html))`);
      assert.deepEqual(faults, []);
    });
  }

  it('logs a move in the playground', async (test) => {
    const { page } = await visit(test, 'playground.html');
    await page.click('blokus-board >>> [data-piece=I1]');
    await page.click('blokus-board >>> #a20');
    await shows(page, '#log', '"move":"a20"');
  });

  it('counts solutions in the editor as the puzzle changes, and links to it', async (test) => {
    const { page } = await visit(test, 'editor.html#mode=puzzle&position=blue: I2/.../.../B..');
    await shows(page, '#verdict', '2 solutions.');
    await page.click('#canvas >>> #b3');
    await shows(page, '#verdict', 'Exactly one solution');
    await page.click('#canvas >>> [aria-label^=Yellow]');
    await page.click('#canvas >>> [data-piece=I1]');
    await page.click('#canvas >>> #b2');
    await shows(page, '#verdict', 'No solution.');
    await page.click('#canvas >>> #b2');
    await page.type('[name=caption]', '<b>"Mine"');
    await shows(page, '#code', 'caption="&lt;b>&quot;Mine&quot;"');

    await shows(page, '#code', '">\n<pre>\n');

    const { ask } = await visit(test, `shared.html${new URL(page.url()).hash}`);
    assert.equal(await ask((board) => board.caption), '<b>"Mine"');
    assert.match(
      await ask(({ game }) => String(game.position)),
      /blue: I2.*\.#\.\n\.\.\.\nB\.\.$/s,
    );
  });
});
