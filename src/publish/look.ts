/** The words and the look of a picture. It imports nothing from Node, so the editor uses it too. */
import type { Look } from '../draw/figure-svg.js';
import { STATIC_PHRASES } from '../draw/panels.js';
import { type Phrase, type Translate, translator } from '../draw/phrases.js';
import { readLook, type SvgOptions } from '../draw/render-svg.js';
import { SPANISH_FIGURES } from '../draw/spanish.js';
import type { Settings } from '../markup/settings.js';
import type { Still } from './still.js';

const ENGLISH = {
  ...STATIC_PHRASES,
  unknownPuzzle: 'The Blokus puzzle appears here in a browser that runs JavaScript.',
  unknownBoard: 'The Blokus board appears here in a browser that runs JavaScript.',
  puzzles: 'Blokus puzzles',
  datedPuzzle: 'Blokus puzzle of {date}',
  namedPuzzle: '{title}, {date}',
  placeAll:
    'Place all the pieces. Each must touch its own colour at a corner, and never along a side.',
  solveIt: 'Solve it on the board',
  lastAnswer: 'The answer to “{title}”',
};

type Key = keyof typeof ENGLISH;

const SPANISH: Record<Key, Phrase> = {
  ...SPANISH_FIGURES,
  unknownPuzzle: 'El puzle de Blokus aparece aquí en un navegador con JavaScript.',
  unknownBoard: 'El tablero de Blokus aparece aquí en un navegador con JavaScript.',
  puzzles: 'Puzles de Blokus',
  datedPuzzle: 'Puzle de Blokus del {date}',
  namedPuzzle: '{title}, {date}',
  placeAll:
    'Coloca todas las piezas. Cada una debe tocar su color por una esquina, y nunca por un lado.',
  solveIt: 'Resuélvelo en el tablero',
  lastAnswer: 'La solución de «{title}»',
};

export interface Language {
  /** The language that the words are in, which may not be the one that was asked for. */
  readonly lang: string;
  readonly words: Translate<Key>;
}

/** The languages that the element ships. */
export const languageFor = (tag = ''): Language =>
  /^\s*es\b/i.test(tag)
    ? { lang: 'es', words: translator(SPANISH, 'es') }
    : { lang: 'en', words: translator<Key>(ENGLISH, 'en') };

export const longDate = (date: string, { lang }: Language): string =>
  new Date(date).toLocaleDateString(lang === 'en' ? 'en-GB' : lang, {
    dateStyle: 'long',
    timeZone: 'UTC',
  });

/** A board's `caption` is the title of its daily puzzles. */
export const dailyTitle = (language: Language, { caption }: Settings, date: string): string =>
  language.words(caption ? 'namedPuzzle' : 'datedPuzzle', {
    title: caption,
    date: longDate(date, language),
  });

/** How a still looks as an image file, whether the command or the demo's editor makes it. */
export const lookOf = (
  { caption, names, steps }: Still,
  { noCoordinates, orientation }: Settings,
  { lang, ...options }: Pick<SvgOptions, 'lang' | 'theme' | 'width'>,
): Look => ({
  ...readLook({ ...options, caption, names, coordinates: !noCoordinates }),
  orientation: orientation ?? undefined,
  end: steps?.at(-1)?.game,
  ...languageFor(lang),
});
