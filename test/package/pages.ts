/** Whole pages in Chromium, from a folder. */
import assert from 'node:assert/strict';
import { after, before } from 'node:test';
import { serve } from '../../scripts/serve.mjs';
import { launchChromium } from '../support/chromium.js';

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

/** The URL of a folder, which is served until the test ends. */
export async function served(test, folder) {
  const { url, close } = await serve(folder);
  test.after(close);
  return url;
}

/** A tab that lasts as long as the test, which any error in it fails. */
export async function blankPage(test) {
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  test.after(() => page.close().then(() => assert.deepEqual(errors, [])));
  return page;
}

/** The page once its boards are drawn, and a way to ask the last. */
export async function open(test, url) {
  const page = await blankPage(test);
  await page.goto(url);
  await page.waitForSelector('blokus-board');
  await page.waitForFunction(() =>
    [...document.querySelectorAll('blokus-board')].every((board) =>
      board.shadowRoot?.querySelector('[part=board], [part=panel], [part=error]'),
    ),
  );
  const refusals = await page.$$eval('blokus-board >>> [part=error]', (all) =>
    all.map((each) => each.textContent),
  );
  assert.deepEqual(refusals, []);
  const board = (await page.$$('blokus-board')).pop();
  return { page, ask: (question) => board.evaluate(question) };
}
