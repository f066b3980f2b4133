/** What the pages of release f296541 stored opens in today's. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { blankPage, served } from './pages.js';
import { holds } from './site.js';

const { embed } = JSON.parse(readFileSync('test/release/f296541/pages.json', 'utf8'));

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
