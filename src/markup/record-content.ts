import type { Work } from '../engine/slices.js';
import { readingRecord } from '../sgf/record.js';
import type { Content } from './content.js';
import type { Settings } from './settings.js';

/** Reads a record. It brings its own rules, but a stated scoring replaces its own. */
export function* readingContent(text: string, { scoring, stated }: Settings): Work<Content> {
  const record = yield* readingRecord(text, stated.includes('scoring') ? { scoring } : {});
  return { game: record.game, position: record.game.position, record };
}
