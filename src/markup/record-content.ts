import type { Work } from '../engine/slices.js';
import { readingCollection } from '../sgf/record.js';
import type { Content } from './content.js';
import { type Settings, statedScoring } from './settings.js';

/** Reads one game of a record. */
export function* readingContent(text: string, settings: Settings): Work<Content> {
  const options = { scoring: statedScoring(settings) };
  const { record } = yield* readingCollection(text, options, settings.gameNumber - 1);
  return { game: record.game, position: record.game.position, record };
}
