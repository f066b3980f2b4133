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
};

type Key = keyof typeof ENGLISH;

const SPANISH: Record<Key, Phrase> = {
  ...SPANISH_FIGURES,
  unknownPuzzle: 'El puzle de Blokus aparece aquí en un navegador con JavaScript.',
  unknownBoard: 'El tablero de Blokus aparece aquí en un navegador con JavaScript.',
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
