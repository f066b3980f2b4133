import type { BlokusBoard } from '../element/index.js';
import { type Attributes, writeFragment } from './link.js';

/**
 * The board that a link describes. It keeps progress under a key made of the whole link, so a link
 * reaches no data but its own. That includes the daily puzzle's, which has a key by default.
 */
export function linkedBoard(attributes: Attributes): BlokusBoard {
  const board = document.createElement('blokus-board');
  for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, value);
  board.setAttribute('storage-key', `blokus-link#${writeFragment(attributes)}`);
  return board;
}
