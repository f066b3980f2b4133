/** What the pages of release f296541 stored opens in today's. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { blankPage, served } from './pages.js';
import { click, holds } from './site.js';

const { editor, embed } = JSON.parse(readFileSync('test/release/f296541/pages.json', 'utf8'));

async function returnTo(test, address, storage) {
  const page = await blankPage(test);
  const site = await served(test, 'site');
  await page.goto(`${site}icon.svg`);
  await page.evaluate((items) => void Object.assign(localStorage, items), storage);
  await page.goto(site + address);
  return page;
}

it('a game on the embed page goes on', async (test) => {
  const page = await returnTo(test, embed.address, embed.storage);
  await holds(page, embed.moves);
  assert.equal(await page.$eval('blokus-board', ({ game }) => `${game.position}`), embed.position);
});

it('the editor’s draft is the first of the list, with what it held for other kinds', async (test) => {
  const page = await returnTo(test, 'editor.html', editor.storage);
  const valueOf = () => page.$eval('blokus-editor', ({ value }) => value);
  await click(page, 'blokus-editor >>> .drafts .card');
  const shared = { caption: 'Zoë’s <b>', position: '..../.B../BB..' };
  assert.deepEqual(await valueOf(), { mode: 'diagram', marks: 'c3=A', ...shared });
  await click(page, 'blokus-editor >>> button::-p-text(Share)');
  await (await page.$('blokus-editor >>> blokus-editor-share select')).select('play');
  assert.deepEqual(await valueOf(), { mode: 'play', computer: 'yellow', ...shared });
});
