import type { Look } from '../draw/figure-svg.js';
import { readLook, type SvgOptions } from '../draw/render-svg.js';
import type { Settings } from '../markup/settings.js';
import type { Still } from './still.js';
import { languageFor } from './words.js';

/** How a still looks as an image file, whether the command or the demo's editor makes it. */
export const lookOf = (
  { caption, names }: Still,
  { noCoordinates }: Settings,
  { lang, ...options }: Pick<SvgOptions, 'lang' | 'theme' | 'width'>,
): Look => ({
  ...readLook({ ...options, caption, names, coordinates: !noCoordinates }),
  ...languageFor(lang),
});
