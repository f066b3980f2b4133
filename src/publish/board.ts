import { type Settings, settingsOf } from '../markup/settings.js';
import { at, type SourceLocation } from './errors.js';
import { pathOf, readText, type SitePaths } from './files.js';
import { type Language, languageFor } from './look.js';
import { type Still, stillOf } from './still.js';

/** A board as its writer gave it. */
export interface Markup {
  readonly attributes: Readonly<Record<string, string>>;
  /** The text inside it. */
  readonly text: string;
  /** Its own `lang`, or the nearest around it. */
  readonly lang?: string;
}

/** A board that has been read and checked. */
export interface Board extends Still, Language {
  readonly settings: Settings;
  /** The text that it starts from, wherever that came from. */
  readonly text: string;
}

/** Reads a board as the element does. Throws a `BoardError` if the element would refuse it. */
export function readBoard(markup: Markup, place: SourceLocation & SitePaths): Board {
  const { file, line } = place;
  const settings = at({ file, line }, () => settingsOf(markup.attributes));
  const { position, src, caption, names } = settings;
  const known = { settings, ...languageFor(markup.lang) };
  const startingFrom = (text: string) => ({ ...known, text, ...stillOf(text, settings) });

  if (position.trim()) return at({ file, line }, () => startingFrom(position));
  if (!src) return at(place, () => startingFrom(markup.text));
  return at({ file, line }, () => {
    const path = pathOf(src, place);
    if (path === undefined) return { ...known, text: '', caption, names, notes: [] };
    const text = readText(path);
    return at({ file: path, textLine: 1 }, () => startingFrom(text));
  });
}
