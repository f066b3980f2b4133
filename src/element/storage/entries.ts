import { type Game, historyOf } from '../../engine/game.js';
import { withColor } from '../../engine/move.js';
import { shortHash } from '../../engine/random.js';
import type { Item } from './item.js';

/** The moves made since a start, as they are stored: with their colours, separated by spaces. */
export const movesSince = (start: Game, game: Game): string =>
  game.moves.slice(start.moves.length).map(withColor).join(' ');

/** Names a start and its rules. Stored progress is found by it, so its form never changes. */
export function startId(kind: 'game' | 'puzzle', start: Game): string {
  const { players, scoring, variant, corners, sharedTurn } = start.rules;
  const picture = String(historyOf(start)[0].position).replaceAll('\n', '/');
  const moves = start.moves.map(withColor);
  return [kind, players, scoring, variant, corners, sharedTurn, picture, ...moves].join(' ');
}

/**
 * A written lesson is named by its steps' titles, and again by a hash of their boards. So the reader
 * keeps their place when the writer mends either.
 */
export function lessonIds(
  steps?: readonly { title: string; start: Game }[],
): [string, ...string[]] {
  if (!steps) return ['lesson'];
  const boards = steps.map(({ start }) => startId('game', start)).join();
  const titles = steps.map(({ title }) => title).join(' ');
  return [`lesson ${titles}`, `lesson-boards ${shortHash(boards)}`];
}

/**
 * Release 0.1 counted a record that names no scoring without the bonuses, and so stored its progress
 * under another name. This moves such entries to the name that the record's start has now.
 */
export function migrateRecordEntries(item: Item, kind: 'game' | 'puzzle', start: Game): void {
  const id = startId(kind, start);
  const old = id.replace(' advanced ', ' basic ');
  for (const [name, entry] of Object.entries(item.entries)) {
    const present = name.slice(0, -old.length) + id;
    if (name.endsWith(old) && !item.entries[present])
      item.write({ [present]: entry, [name]: undefined });
  }
}
