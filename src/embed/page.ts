/** The script of embed.html, which shows the board in its URL's fragment. */
import type { BlokusBoard, BlokusEventMap } from '../element/index.js';
import { readFragment } from './link.js';
import { linkedBoard } from './linked-board.js';

/** Whether each is posted to the page around the frame. That page cannot cancel one, or send any. */
const POSTED: Record<keyof BlokusEventMap, boolean> = {
  ready: true,
  beforemove: false,
  move: true,
  gamechange: true,
  score: true,
  square: true,
  illegalmove: true,
  pass: true,
  resign: true,
  gameover: true,
  answer: true,
  solve: true,
  step: true,
  loaderror: true,
};

/** In pixels. Any narrower, and the controls would be too small to press. */
const MIN_WIDTH = 260;
const WIDTH_STEP = 8;

/** In pixels. A screen that is lower is a phone's, held sideways. */
const LOW_SCREEN = 500;
/** What a phone's browser leaves of the screen's height. */
const SHARE_OF_SCREEN = 0.8;

let board: BlokusBoard;

async function fitToWindow(): Promise<void> {
  await board.updateComplete;
  fitToFrame();
  // An iPhone gives the same width and height however it is held.
  const isSideways = screen.orientation.type.startsWith('landscape');
  const height = isSideways ? Math.min(screen.width, screen.height) : screen.height;
  // A frame that is taller than the screen cannot shrink itself, so the board shrinks inside it.
  const isTooTall = height < LOW_SCREEN && innerHeight > height;
  board.style.scale = isTooTall
    ? String(Math.min(1, (SHARE_OF_SCREEN * height) / board.offsetHeight))
    : '';
}

/**
 * Gives the board the greatest width at which the page does not scroll. Its height jumps where its
 * layout changes, so the widths are tried in turn. If none will do, the page scrolls.
 */
function fitToFrame(): void {
  const page = document.documentElement;
  for (let width = innerWidth; width >= MIN_WIDTH; width -= WIDTH_STEP) {
    board.style.maxWidth = `${width}px`;
    if (page.scrollHeight <= page.clientHeight) return;
  }
  board.style.maxWidth = '';
}

function post(event: Event): void {
  const { type, detail } = event as CustomEvent;
  if (parent !== window) parent.postMessage({ source: 'blokus-board', type, detail }, '*');
}

function show(): void {
  const attributes = readFragment(location.hash);
  // A frame cannot see the colours of the page around it.
  const theme = new URLSearchParams(location.hash.slice(1)).get('theme')?.trim().toLowerCase();
  document.documentElement.style.colorScheme = theme === 'auto' ? 'light dark' : (theme ?? '');
  document.title = attributes.caption ?? 'A Blokus board';
  board = linkedBoard(attributes);
  board.addEventListener('ready', fitToWindow);
  document.querySelector('main')?.replaceChildren(board);
}

for (const [type, isPosted] of Object.entries(POSTED)) if (isPosted) addEventListener(type, post);
screen.orientation.addEventListener('change', fitToWindow);
addEventListener('hashchange', show);
addEventListener('resize', fitToWindow);
show();
