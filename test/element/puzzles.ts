/** What the specs of puzzles share. */
import { dailyPuzzle } from '../../src/puzzle/index.js';
import { boardWith, find, findAll, settle, textOf, until } from './reader.js';

/** One solution: I2 on b2,c2 and then I3 on d3,d4,d5. The other way round, I2 has no room. */
export const STAIRS = 'blue: I2 I3/###.#/###.#/###.#/#...#/B####';

export const puzzle = (position = STAIRS, more = '') =>
  boardWith(`mode="puzzle" position="${position}" ${more}`);

export async function loaded(board) {
  await until(() => board.game);
  await settle(board);
  return board;
}

export const daily = async (attributes = 'difficulty="easy"') =>
  loaded(await boardWith(`puzzle="daily" ${attributes}`));

export const pack = (text, attributes = '') =>
  boardWith(`mode="puzzle" ${attributes}`, `<pre>${text.replaceAll('<', '&lt;')}</pre>`);

export function reloaded(board, attributes?) {
  board.remove();
  return daily(attributes);
}

/** With their colours only if `options` are given, since a chain has but one. */
export const solutionOn = async (date, difficulty = 'easy', options?) =>
  (await dailyPuzzle({ date, difficulty, ...options })).solution.map((move) =>
    options ? `${move.color}:${move}` : String(move),
  );

export async function solveAll(board, moves) {
  moves.forEach((move) => board.play(move));
  await settle(board);
}

export const dateOf = (board) => find(board, '[type=date]').value;
export const notice = (board) => textOf(board, '.notice');
export const headline = (board) => textOf(board, '.headline b');
export const labels = (board) => findAll(board, 'button').map((each) => each.textContent.trim());

/** The squares that a screen reader is told something of. */
export const squaresCalled = (board, word) =>
  findAll(board, `[role=gridcell][aria-label$="${word}"]`)
    .map(({ id }) => id)
    .sort()
    .join();

/** Activates buttons or squares in turn, as a screen reader does, which needs no pause between. */
export async function activate(board, ...selectors) {
  for (const selector of selectors) {
    await until(() => find(board, selector), selector);
    find(board, selector).click();
    await settle(board);
  }
}

export async function hint(board) {
  const before = notice(board);
  await activate(board, '.hint');
  await until(() => notice(board) !== before);
  return notice(board);
}

export async function giveUp(board) {
  await activate(board, '.menu', '.giveUp', '.giveUp');
  await until(() => find(board, '.result'));
}

export async function accessibilityFaults(board) {
  await import('axe-core/axe.min.js');
  const { violations } = await globalThis.axe.run(board, { resultTypes: ['violations'] });
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

export const monthItem = (entries) => JSON.stringify({ blokusBoard: 2, entries });

/** Stores days of the default series, by month. */
export function storeDays(months) {
  for (const [month, entries] of Object.entries(months)) {
    localStorage.setItem(`blokus-board:daily/${month} `, monthItem(entries));
  }
}

export const storedDays = (month) =>
  JSON.parse(localStorage.getItem(`blokus-board:daily/${month} `))?.entries;

const restorers = [];

/** Gives an object a property until the test ends. */
export function replace(object, name, value) {
  const original = Object.getOwnPropertyDescriptor(object, name);
  Object.defineProperty(object, name, { value, configurable: true });
  restorers.push(() =>
    original ? Object.defineProperty(object, name, original) : delete object[name],
  );
}

export function restore() {
  while (restorers.length) restorers.pop()();
}

/** The files that the page offers from now on, as promises of their text. */
export function downloads() {
  const texts = [];
  replace(HTMLAnchorElement.prototype, 'click', function () {
    texts.push(fetch(this.href).then((response) => response.text()));
  });
  return texts;
}

export async function importing(board, text) {
  const before = notice(board);
  const transfer = new DataTransfer();
  transfer.items.add(new File([text], 'progress.json'));
  const input = Object.assign(find(board, '[type=file]'), { files: transfer.files });
  input.dispatchEvent(new Event('change'));
  await until(() => notice(board) !== before);
  return notice(board);
}

/** The lines that Share sends. The last is the link. */
export async function shared(board) {
  let lines;
  replace(navigator, 'share', async ({ text }) => (lines = text.split('\n')));
  await activate(board, '.share');
  return lines;
}

/** Sets the page's address until the test ends. */
export function visit(address) {
  const before = location.href;
  history.replaceState(null, '', address);
  restorers.push(() => history.replaceState(null, '', before));
}

afterEach(restore);
