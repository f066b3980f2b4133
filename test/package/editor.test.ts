import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { RELEASED_LINKS } from '../embed/released-links.js';
import { open } from './pages.js';
import { click, place, reload, seen, shows, visit } from './site.js';

const PUZZLE = 'editor.html#mode=puzzle&position=blue: I2/.../.../B..';

const press = (page, label) => page.locator(`#editor button::-p-text(${label})`).click();
const point = (page, square) => click(page, `#canvas >>> #${square}`);
const valueOf = (page, selector) => page.$eval(selector, (field) => field.value);

async function retype(page, selector, text) {
  await page.$eval(selector, (field) => (field.focus(), field.select()));
  await page.keyboard.press('Backspace');
  await page.keyboard.type(text);
}

describe('the editor', () => {
  it('counts solutions as the puzzle changes, undoes, and links to it', async (test) => {
    const { page } = await visit(test, PUZZLE);
    await shows(page, '#verdict', '2 solutions.');
    await point(page, 'b3');
    await shows(page, '#verdict', 'Exactly one solution');
    await click(page, '#canvas >>> [aria-label^=Yellow]');
    await place(page, 'I1', 'b2', '#canvas');
    await shows(page, '#verdict', 'This puzzle has no solution.');
    await press(page, 'Undo');
    await page.type('[name=caption]', '<b>"Mine"');
    await shows(page, '#code', 'caption="&lt;b>&quot;Mine&quot;">\n<pre>\n');

    await press(page, 'Link');
    const { ask } = await open(test, await valueOf(page, '#code'));
    assert.equal(await ask((board) => board.caption), '<b>"Mine"');
    assert.match(await ask(({ game }) => String(game.position)), /blue: I2.*\.#\.\n\.{3}\nB\.\.$/s);
  });

  it('makes marks, a crop and moves by pointing, and keeps them through a reload', async (test) => {
    const { page } = await visit(test, 'editor.html#mode=diagram&position=..../..../..../BB..');
    await press(page, 'Arrow');
    for (const square of ['a2', 'c3']) await point(page, square);
    await press(page, 'Crop');
    for (const square of ['c3', 'a1']) await point(page, square);
    await press(page, 'Moves');
    await place(page, 'I1', 'c2', '#canvas');
    await shows(page, '#code', 'marks="a2>c3" crop="a1-c3" moves="blue:c2"');
    await page.waitForFunction(() => location.hash.includes('moves'));
    await reload(page);
    await shows(page, '#code', 'crop="a1-c3" marks="a2>c3" moves="blue:c2"');
  });

  it('opens every link of the release', async (test) => {
    const { page } = await visit(test, 'editor.html');
    for (const { fragment, attributes } of RELEASED_LINKS) {
      await page.evaluate((fragment) => (location.hash = fragment), fragment);
      await shows(page, '[name=position]', attributes.position);
      await shows(page, '#code', `mode="${attributes.mode}"`);
      assert.equal(await valueOf(page, '[name=caption]'), attributes.caption ?? '');
    }
  });

  it('offers no code for a board that does not load, and takes empty text', async (test) => {
    const { page } = await visit(test, 'editor.html#mode=diagram&position=.../B..');
    for (const [name, text, cause] of [
      ['position', '.../B.', 'This row has 2 squares'],
      ['marks', 'z9', '"z9" is off'],
    ]) {
      await retype(page, `[name=${name}]`, text);
      await shows(page, '#verdict', cause);
      assert.equal(await page.$('#code'), null);
      await retype(page, `[name=${name}]`, '');
      await shows(page, '#code', '<blokus-board mode="diagram"></blokus-board>');
    }
    await point(page, 't20');
    await shows(page, '[name=position]', '...#\n');
  });

  it('selects the code where there is no clipboard', async (test) => {
    const { page } = await visit(test, PUZZLE);
    await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
    await press(page, 'Copy');
    await shows(page, '#outcome', 'selected for you to copy');
    assert.equal(await page.evaluate(() => String(getSelection())), await valueOf(page, '#code'));
  });

  it('makes pictures that a browser can show', async (test) => {
    const { page } = await visit(test, PUZZLE);
    await page.evaluate(`HTMLAnchorElement.prototype.click = function () {
      globalThis.picture = Object.assign(new Image(), { src: this.href });
    }`);
    await press(page, 'Picture');
    for (const [type, width] of Object.entries({ PNG: 1200, SVG: 320 })) {
      await press(page, type);
      await shows(page, '#outcome', `blokus.${type.toLowerCase()}`);
      assert.equal(await page.evaluate('picture.decode().then(() => picture.width)'), width);
    }
  });

  it('writes iframe code that shows the board', async (test) => {
    const { page } = await visit(test, PUZZLE);
    await press(page, 'Iframe');
    await shows(page, '#code', '<iframe');
    await page.$eval('#code', (field) => field.insertAdjacentHTML('afterend', field.value));
    const frame = await (await page.$('iframe')).contentFrame();
    await seen(frame, 'blokus-board >>> [data-piece=I2]');
  });
});
