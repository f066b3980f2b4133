/** The script of embed.html, which shows the board in its URL's fragment. */
import type { BlokusBoard } from '../element/index.js';
import { fitToWindow } from './fit.js';
import { readFragment } from './link.js';
import { linkedBoard } from './linked-board.js';

let board: BlokusBoard;

async function fit(): Promise<void> {
  await board.updateComplete;
  fitToWindow(board);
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

addEventListener('hashchange', show);
addEventListener('resize', fit);
show();
