import type { BlokusBoard } from '../element/index.js';
import type { Attributes } from './link.js';
import { storageKeyFor } from './storage-key.js';

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    // Storage is blocked, which the board tells the reader.
    return [];
  }
}

/** The board that a link describes. Its key keeps it from the data of the site's other boards. */
export function linkedBoard(attributes: Attributes): BlokusBoard {
  const board = document.createElement('blokus-board');
  for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, value);
  board.setAttribute('storage-key', storageKeyFor(attributes, storedKeys()));
  return board;
}
