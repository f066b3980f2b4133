import { atOnce } from '../engine/slices.js';
import { findingText, findingUnsolvable } from '../markup/check.js';
import { type Settings, settingsOf } from '../markup/settings.js';
import { pathOf, readText, type SitePaths } from './files.js';
import { at, BoardError, type SourceLocation } from './messages.js';
import { type Still, stillOf } from './still.js';
import { type Wording, wordingFor } from './words.js';

/** A board as its writer gave it. */
export interface WrittenBoard {
  readonly attributes: Readonly<Record<string, string>>;
  /** The text inside it, or why that is of no use. */
  readonly text: string | Error;
  /** Its own `lang`, or the nearest around it. */
  readonly lang?: string;
}

/** A board that has been read and checked. */
export interface BuiltBoard extends Still, Wording {
  readonly settings: Settings;
  /** The text that it starts from, wherever that came from. */
  readonly text: string;
}

/** A board's attributes, its text, and where that text stands. */
export interface BoardSource {
  readonly settings: Settings;
  /** Absent if it is on another server. */
  readonly text?: string;
  readonly location: SourceLocation;
  /** The board that names the text's file in its `src`. */
  readonly namedAt?: SourceLocation;
}

/** Finds a board's text as the element does: in `position`, or else `src`, or else inside it. */
export function sourceOf(markup: WrittenBoard, location: SourceLocation & SitePaths): BoardSource {
  const tag = { file: location.file, line: location.line };
  const settings = at(tag, () => settingsOf(markup.attributes));
  const { position, src } = settings;
  if (position.trim()) return { settings, text: position, location: tag };
  if (!src) {
    if (markup.text instanceof Error) throw new BoardError(markup.text, tag);
    return { settings, text: markup.text, location };
  }
  return at(tag, () => {
    const file = pathOf(src, location);
    if (file === undefined) return { settings, location: tag };
    return { settings, text: readText(file), location: { file, textLine: 1 }, namedAt: tag };
  });
}

export interface BuildOptions {
  /** Hears each note that readers would see under a board. The default is `console.warn`. */
  readonly onWarning?: (message: string) => void;
}

/** Throws a `BoardError` if the element would refuse the board, or no reader could solve it. */
export function readBoard(
  markup: WrittenBoard,
  where: SourceLocation & SitePaths,
  { onWarning = console.warn }: BuildOptions,
): BuiltBoard {
  const { settings, text, location, namedAt } = sourceOf(markup, where);
  const known = { settings, ...wordingFor(markup.lang) };
  const { caption, names } = settings;
  if (text === undefined) return { ...known, text: '', caption, names, notes: [] };

  const read = () => at(location, () => soundStill(text, settings));
  const still = namedAt ? at(namedAt, read) : read();
  for (const note of still.notes) onWarning(new BoardError(note, location).message);
  return { ...known, text, ...still };
}

function soundStill(text: string, settings: Settings): Still {
  const still = stillOf(text, settings);
  const unsolvable = atOnce(findingUnsolvable(text, settings));
  if (!unsolvable) return still;
  const { line } = unsolvable;
  throw new RangeError(`${line ? `Line ${line}: ` : ''}${findingText(unsolvable)}`);
}
