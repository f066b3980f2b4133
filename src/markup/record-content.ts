import type { Work } from '../engine/slices.js';
import { ownScoring, readingRoot, recordFrom } from '../sgf/record.js';
import type { Content } from './content.js';
import type { Settings } from './settings.js';

/**
 * Reads a record. It brings its own rules, but a stated scoring replaces its own. A diagram counts
 * the game that was played, so as in a replay that is Pentobi's unless the record names another.
 */
export function* readingContent(text: string, { mode, scoring, stated }: Settings): Work<Content> {
  const root = yield* readingRoot(text);
  const own = mode === 'diagram' ? { scoring: ownScoring(root) } : {};
  const record = yield* recordFrom(root, stated.includes('scoring') ? { scoring } : own);
  return { game: record.game, position: record.game.position, record };
}
