import type { Work } from '../engine/slices.js';
import { readingCollection } from '../sgf/record.js';
import type { Content } from './content.js';
import type { Settings } from './settings.js';

/** Reads one game of a record. It brings its own rules, but a stated scoring replaces its own. */
export function* readingContent(text: string, settings: Settings): Work<Content> {
  const { scoring, stated, gameNumber } = settings;
  const options = stated.includes('scoring') ? { scoring } : {};
  const { record } = yield* readingCollection(text, options, gameNumber - 1);
  return { game: record.game, position: record.game.position, record };
}
