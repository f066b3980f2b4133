/** Using the pages of site/, as a visitor does. */
import { open, served } from './pages.js';

/** From the folder above, so that the site is not at the server's root. */
export const visit = async (test, page) => open(test, `${await served(test, '.')}site/${page}`);

/** Waits until an element, or a field, has some text. */
export const shows = (page, selector, text) =>
  page
    .waitForFunction(
      (selector, text) => {
        const element = document.querySelector(selector);
        return (element?.value ?? element?.textContent)?.includes(text);
      },
      { timeout: 15_000 },
      selector,
      text,
    )
    .catch(async (cause) => {
      const found = await page.$eval(selector, (element) => element.value ?? element.textContent);
      throw new Error(`${selector} has "${found.trim()}", and not "${text}".`, { cause });
    });

/** Waits until the first board's game has these moves. */
export const holds = (page, moves) =>
  page.waitForFunction(
    (moves) => document.querySelector('blokus-board')?.game?.moves.join(' ') === moves,
    {},
    moves,
  );

/** Puppeteer misses changes inside a shadow root, unless it is waiting for something visible. */
export const seen = (page, selector) => page.waitForSelector(selector, { visible: true });

export const click = async (page, selector) => (await seen(page, selector)).click();

export async function place(page, piece, square, board = 'blokus-board') {
  await click(page, `${board} >>> [data-piece=${piece}]`);
  await click(page, `${board} >>> #${square}`);
}

export async function reload(page) {
  await page.reload();
  await seen(page, 'blokus-board >>> [part=board]');
}
