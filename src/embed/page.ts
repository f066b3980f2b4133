/** The script of embed.html, which shows the board in its URL's fragment. */
import type { BlokusBoard, BlokusEventMap } from '../element/index.js';
import { fitToWindow } from './fit.js';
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

let board: BlokusBoard;

async function fit(): Promise<void> {
  await board.updateComplete;
  fitToWindow(board);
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
  board.addEventListener('ready', fit);
  document.querySelector('main')?.replaceChildren(board);
}

for (const [type, isPosted] of Object.entries(POSTED)) if (isPosted) addEventListener(type, post);
screen.orientation.addEventListener('change', fit);
addEventListener('hashchange', show);
addEventListener('resize', fit);
show();
