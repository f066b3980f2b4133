import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { RELEASED_LINKS } from '../embed/released-links.js';
import { blankPage, open, served } from './pages.js';
import { click, seen } from './site.js';

const FILE = pathToFileURL('dist/editor.html').href;
const PUZZLE = '#mode=puzzle&position=blue: I2/.../.../B..';

const inEditor = (selector) => `blokus-editor >>> ${selector}`;
const press = (page, label) => click(page, inEditor(`button::-p-text(${label})`));
const valueOf = (page) => page.$eval('blokus-editor', (editor) => editor.value);
const holds = (page, name, text) =>
  page.waitForFunction(
    (name, text) => document.querySelector('blokus-editor').value[name] === text,
    { polling: 50 },
    name,
    text,
  );
const codeOf = async (page) =>
  (await seen(page, inEditor('[readonly]'))).evaluate((box) => box.value);

async function editorAt(test, url) {
  const page = await blankPage(test);
  await page.goto(url);
  await seen(page, inEditor('button'));
  return page;
}

const onSite = async (test, fragment) =>
  editorAt(test, `${await served(test, '.')}site/editor.html${fragment}`);

async function typeTitle(page, text) {
  await click(page, inEditor('label input'));
  await page.keyboard.type(text);
}

describe('editor.html', () => {
  it('works from a file, asks for nothing else, and undoes after a reload', async (test) => {
    const page = await editorAt(test, FILE + PUZZLE);
    const requests = new Set();
    page.on(
      'request',
      (request) => request.url().startsWith('data:') || requests.add(request.url()),
    );
    await typeTitle(page, 'one two');
    await page.reload();
    await holds(page, 'caption', 'one two');
    await click(page, inEditor('[aria-label=Undo]'));
    await holds(page, 'caption', 'one ');
    await press(page, 'Try');
    await seen(page, inEditor('blokus-board >>> [data-piece=I2]'));
    assert.deepEqual([...requests], [FILE]);
  });

  it('opens every link of a release as a new draft, and Back returns to the one before', async (test) => {
    const page = await onSite(test, PUZZLE);
    await typeTitle(page, 'Mine');
    for (const { fragment, attributes } of RELEASED_LINKS) {
      await page.evaluate((fragment) => (location.hash = fragment), fragment);
      await holds(page, 'position', attributes.position);
      assert.deepEqual(await valueOf(page), attributes);
    }
    await page.evaluate((count) => history.go(-count), RELEASED_LINKS.length);
    await holds(page, 'caption', 'Mine');
  });

  it('leads back to the site from its first screen', async (test) => {
    const page = await onSite(test, PUZZLE);
    await press(page, 'Drafts');
    await click(page, 'blokus-editor > a');
    await seen(page, 'body > nav');
    assert.match(page.url(), /\/site\/index\.html$/);
  });

  it('follows the same draft in another tab', async (test) => {
    const one = await onSite(test, PUZZLE);
    const other = await editorAt(test, one.url());
    await click(other, inEditor('.drafts .card'));
    await typeTitle(other, 'a');
    await holds(one, 'caption', 'a');
    await one.bringToFront();
    await typeTitle(one, 'b');
    await holds(other, 'caption', 'ab');
  });

  it('writes a link and an iframe that show the board', async (test) => {
    const page = await onSite(test, PUZZLE);
    await typeTitle(page, '<b>"Mine"');
    await press(page, 'Share');
    assert.match(await codeOf(page), /caption="&lt;b>&quot;Mine&quot;">\n<pre>\n/);
    await press(page, 'Iframe');
    assert.match(await codeOf(page), /^<iframe src="http:[^"]*\/site\/embed\.html#caption=/);
    await press(page, 'Link');
    const { ask } = await open(test, await codeOf(page));
    assert.equal(await ask((board) => board.caption), '<b>"Mine"');
  });

  it('selects the code where there is no clipboard', async (test) => {
    const page = await onSite(test, PUZZLE);
    await page.evaluate(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
    await press(page, 'Share');
    await press(page, 'Copy');
    await seen(page, inEditor('::-p-text(selected for you to copy)'));
    assert.equal(await page.evaluate(() => String(getSelection())), await codeOf(page));
  });

  it('makes pictures that a browser can show', async (test) => {
    const page = await editorAt(test, FILE + PUZZLE);
    await page.evaluate(`HTMLAnchorElement.prototype.click = function () {
      globalThis.picture = Object.assign(new Image(), { src: this.href });
    }`);
    await press(page, 'Share');
    await press(page, 'Picture');
    for (const [type, width] of Object.entries({ PNG: 1200, SVG: 320 })) {
      await press(page, type);
      await seen(page, inEditor(`::-p-text(puzzle.${type.toLowerCase()})`));
      assert.equal(await page.evaluate('picture.decode().then(() => picture.width)'), width);
    }
  });
});

it('no part of the editor is in a reader’s script', () => {
  const has = (file) => readFileSync(`dist/${file}`, 'utf8').includes('blokus-editor');
  assert.deepEqual(['editor.js', 'blokus-board.js', 'embed.html'].map(has), [true, false, false]);
});
