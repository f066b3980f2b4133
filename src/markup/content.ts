import { Game } from '../engine/game.js';
import { kindOfText } from '../engine/kind-of-text.js';
import { parsePosition } from '../engine/parse-position.js';
import type { Position } from '../engine/position.js';
import { readRules } from '../engine/rules.js';
import type { Work } from '../engine/slices.js';
import { isSgf } from '../sgf/file.js';
import type { GameRecord } from '../sgf/record.js';
import type { Settings } from './settings.js';

/** What a writer gave a board to start from. */
export interface Source {
  /** From `position`, from `src` or from inside the element. Empty if there is none. */
  readonly text: string;
  /** It is passed in, so that a page with no record need not load the code that reads one. */
  readonly readRecord: (text: string, settings: Settings) => Work<Content>;
}

/** What the writer's text holds, before `moves` are played on it. */
export interface Content {
  readonly game: Game;
  /** As written: a game's own position has its turn moved on past colours that must pass. */
  readonly position: Position;
  readonly record?: GameRecord;
}

/** Reads position text. No text is the empty board. */
export function positionContent(text: string, settings: Settings): Content {
  const position = text.trim() ? readPosition(text) : undefined;
  const game = Game.start({ ...readRules(settings), position });
  return { game, position: position ?? game.position };
}

function readPosition(text: string): Position {
  try {
    return parsePosition(text);
  } catch (error) {
    const kind = kindOfText(text);
    if (kind !== 'lesson' && kind !== 'pack') throw error;
    const mode = kind === 'pack' ? 'puzzle' : kind;
    throw new RangeError(`This text is a ${kind}. Add mode="${mode}".`, { cause: error });
  }
}

/** Reads a position, or a record that has no illegal move. */
export function* readingWhole({ text, readRecord }: Source, settings: Settings): Work<Content> {
  if (!isSgf(text)) return positionContent(text, settings);
  const content = yield* readRecord(text, settings);
  if (content.record?.error) throw new Error(content.record.error);
  return content;
}
