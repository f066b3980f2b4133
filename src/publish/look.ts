/** The look of a picture. It imports nothing from Node, so the editor uses it too. */
import type { Look } from '../draw/figure-svg.js';
import { readLook, type SvgOptions } from '../draw/render-svg.js';
import { FIGURES } from '../locales/all.js';
import { findLanguage } from '../locales/registry.js';
import type { Settings } from '../markup/settings.js';
import type { Still } from './still.js';

/** How a still looks as an image file, whether the command or the demo's editor makes it. */
export const lookOf = (
  { caption, names, steps }: Still,
  { noCoordinates, orientation }: Settings,
  { lang = '', ...options }: Pick<SvgOptions, 'lang' | 'theme' | 'width'>,
): Look => ({
  ...readLook({
    ...options,
    lang: findLanguage(lang, [FIGURES]).lang,
    caption,
    names,
    coordinates: !noCoordinates,
  }),
  orientation: orientation ?? undefined,
  end: steps?.at(-1)?.game,
});
