/** What a reader does with a board and sees of it, by real input alone. */
import { expect, fixture, nextFrame, waitUntil } from '@open-wc/testing';
import '../support/element.js';
import { mouse, press, touch } from '../support/input.js';
import { planFor } from '../support/plan.js';

const EVENTS =
  'ready beforemove move score illegalmove pass gameover solve step answer loaderror'.split(' ');

export const until = (condition, message?) =>
  waitUntil(condition, message, { timeout: 50_000, interval: 10 });
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Mounts markup and returns its first board. `board.events` lists `[type, detail]` from the start. */
export async function mount(markup) {
  const page = await fixture('<div></div>');
  const events = [];
  for (const type of EVENTS)
    page.addEventListener(type, ({ detail }) => events.push([type, detail]));
  page.innerHTML = markup;
  const board = Object.assign(page.querySelector('blokus-board'), { events });
  await settle(board);
  return board;
}

export const boardWith = (attributes = '', content = '') =>
  mount(`<blokus-board ${attributes}>${content}</blokus-board>`);

export async function settle(board) {
  await board.updateComplete;
  await nextFrame();
}

export const find = (board, selector) => board.shadowRoot.querySelector(selector);
export const findAll = (board, selector) => [...board.shadowRoot.querySelectorAll(selector)];
export const textOf = (board, selector) =>
  find(board, selector)?.textContent.replace(/\s+/g, ' ').trim();
export const cardsOf = (board) =>
  findAll(board, '[part=player]').map((card) =>
    [...card.querySelectorAll('bdi, b')].map((each) => each.textContent).join(' '),
  );
export const spoken = (board) => textOf(board, '[role=status]');
export const detailsOf = (board, type) =>
  board.events.filter(([name]) => name === type).map(([, detail]) => detail);
/** The details of one kind of event from now on. */
export function heard(board, type) {
  const details = [];
  board.addEventListener(type, ({ detail }) => details.push(detail));
  return details;
}
export const movesOf = (board) => board.game.moves.map(String);
export const heldPiece = (board) => find(board, '.tray [aria-pressed=true]')?.dataset.piece;
export const focused = (board) => board.shadowRoot.activeElement;

/** The middle of a square such as `a1`, a piece in the tray such as `L4`, or whatever a selector finds. */
export function middleOf(board, what): [number, number] {
  const selector = /^[a-z]\d+$/.test(what)
    ? `#${what}`
    : /^[A-Z]\d$/.test(what)
      ? `[data-piece=${what}]`
      : what;
  const element = find(board, selector);
  expect(element, selector).not.to.equal(null);
  const { x, y, width, height } = element.getBoundingClientRect();
  const leavesZoomOut = Math.abs(board.getBoundingClientRect().width - board.offsetWidth) < 1;
  const zoom = Number((leavesZoomOut && board.parentElement.style.zoom) || 1);
  return [zoom * (x + width / 2), zoom * (y + height / 2)];
}

let lastPress = { x: 0, y: 0, time: 0, key: '' };

/** A reader looks before pressing something new in the same spot. Sooner, it would be a double tap. */
async function deliberately(board, [x, y], press) {
  const key = board.shadowRoot.elementFromPoint(x, y)?.closest('[data-key]')?.dataset.key;
  const isNear = Math.hypot(x - lastPress.x, y - lastPress.y) < 30;
  if (isNear && key !== lastPress.key) await pause(lastPress.time + 420 - performance.now());
  await press(x, y);
  lastPress = { x, y, key, time: performance.now() };
}

export const click = (board, what) => deliberately(board, middleOf(board, what), mouse.click);
export const tap = (board, what) => deliberately(board, middleOf(board, what), touch.tap);

export function clickLabel(board, label) {
  const index = findAll(board, 'button').findIndex((button) => button.textContent.trim() === label);
  expect(index, label).to.be.above(-1);
  const { x, y, width, height } = findAll(board, 'button')[index].getBoundingClientRect();
  return deliberately(board, [x + width / 2, y + height / 2], mouse.click);
}

export async function pressAll(board, ...keys) {
  for (const key of keys) await press(key);
  await board.updateComplete;
}

const KEYS = { turn: 'r', flip: 'f' };

export async function placeByClicks(board, move) {
  const { piece, steps, square } = planFor(move);
  await click(board, piece);
  for (const step of steps) await click(board, `.${step}`);
  await click(board, square);
}

export async function placeByDragging(board, move) {
  const { piece, steps, square } = planFor(move);
  await mouse.move(...middleOf(board, piece));
  await mouse.down();
  await mouse.move(...middleOf(board, square));
  await pressAll(board, ...steps.map((step) => KEYS[step]));
  await mouse.up();
}

export async function placeByTouch(board, move) {
  const { piece, steps, square } = planFor(move);
  await tap(board, piece);
  for (const step of steps) await tap(board, `.${step}`);
  await tap(board, square);
  await tap(board, '.place');
}

/** Begins with the focus in the tray, where a move by keyboard also leaves it. */
export async function placeByKeys(board, move) {
  const { piece, steps, square } = planFor(move);
  const pieces = findAll(board, '[data-piece]').map((button) => button.dataset.piece);
  const repeat = (count, less, more) => Array(Math.abs(count)).fill(count < 0 ? less : more);
  const along = pieces.indexOf(piece) - pieces.indexOf(focused(board).dataset.piece);
  await pressAll(
    board,
    ...repeat(along, 'ArrowLeft', 'ArrowRight'),
    'Enter',
    ...steps.map((step) => KEYS[step]),
  );
  const from = focused(board).getAttribute('aria-activedescendant');
  await pressAll(
    board,
    ...repeat(square.charCodeAt(0) - from.charCodeAt(0), 'ArrowLeft', 'ArrowRight'),
    ...repeat(square.slice(1) - from.slice(1), 'ArrowDown', 'ArrowUp'),
    'Enter',
  );
}

/** Makes the tab seem hidden or shown, which no driver can really do. */
export function setHidden(hidden) {
  Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

afterEach(() => {
  Reflect.deleteProperty(document, 'hidden');
  localStorage.clear();
  sessionStorage.clear();
});
