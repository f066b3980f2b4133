/**
 * A link keeps progress under a key made of its attributes. When the writer changes only its words
 * or looks, it goes on using the key that the reader already has.
 */
import type { BlokusBoard } from '../element/index.js';
import { unlessThrown } from '../engine/errors.js';
import { type Attributes, readFragment, writeFragment } from './link.js';

const PREFIX = 'blokus-link#';

const WORDS_AND_LOOKS = `caption names lang wrong praise retry controls crop marks show step
  no-coordinates orientation sound autoplay loop`.split(/\s+/);

/** What must be the same for two links to share progress. */
function identityOf(attributes: Attributes): string {
  const { puzzle, series = '', mode = '' } = attributes;
  // Within an item, each daily puzzle, each of a pack's and each lesson has entries of its own.
  if (/^\s*daily\s*$/i.test(puzzle)) return `daily ${series.trim().toLowerCase()}`;
  if (!puzzle && /^\s*(puzzle|lesson)\s*$/i.test(mode)) return mode.trim().toLowerCase();
  const others = Object.entries(attributes).filter(([name]) => !WORDS_AND_LOOKS.includes(name));
  return writeFragment(Object.fromEntries(others));
}

/** How many words two keys have in common, less those that only the stored one has. */
function likeness(own: string, stored: string): number {
  const [ownWords, storedWords] = [own, stored].map((key) => new Set(key.split(/[+&=]|%../)));
  return [...storedWords].reduce((sum, word) => sum + (ownWords.has(word) ? 1 : -1), 0);
}

export function storageKeyFor(attributes: Attributes, storedKeys: readonly string[]): string {
  const own = PREFIX + writeFragment(attributes);
  const identity = identityOf(attributes);
  // A month of daily puzzles is stored under the key, a slash and more.
  const alike = storedKeys
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.split('/')[0])
    .filter((key) => identityOf(readFragment(key.slice(PREFIX.length))) === identity);
  if (alike.includes(own)) return own;
  return alike.sort().sort((a, b) => likeness(own, b) - likeness(own, a))[0] ?? own;
}

/** The board that a link describes. Its key keeps it from the data of the site's other boards. */
export function linkedBoard(attributes: Attributes): BlokusBoard {
  const board = document.createElement('blokus-board');
  for (const [name, value] of Object.entries(attributes)) board.setAttribute(name, value);
  // Storage may be blocked, which the board tells the reader.
  const storedKeys = unlessThrown(() => Object.keys(localStorage)) ?? [];
  board.setAttribute('storage-key', storageKeyFor(attributes, storedKeys));
  return board;
}
