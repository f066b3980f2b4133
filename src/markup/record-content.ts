import { atOnce } from '../engine/slices.js';
import { readingRecord } from '../sgf/record.js';
import type { Content } from './content.js';
import type { Settings } from './settings.js';

/** Reads a record. It brings its own rules, but a stated scoring replaces its own. */
export function recordContent(text: string, { scoring, stated }: Settings): Content {
  const record = atOnce(readingRecord(text, stated.includes('scoring') ? { scoring } : {}));
  return { game: record.game, position: record.game.position, record };
}
