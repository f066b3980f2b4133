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

export async function place(page, piece, square, board = 'blokus-board') {
  await page.locator(`${board} >>> [data-piece=${piece}]`).click();
  await page.locator(`${board} >>> #${square}`).click();
}

export async function reload(page) {
  await page.reload();
  await page.waitForSelector('blokus-board >>> [part=board]');
}
