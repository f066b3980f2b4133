import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { THEMES } from '../draw/figure-svg.js';
import { rounded } from '../draw/shapes.js';
import { INHERITED, startTag, tag } from '../draw/svg-markup.js';
import { INLINE_SVG, type Medium } from './picture.js';
import { createRasterizer, type Rasterizer } from './raster.js';

export interface PngOptions {
  /** The folder to write the files in. */
  readonly folder: string;
  /** That folder's URL. Feeds and e-mail need an absolute one. */
  readonly url: string;
  /** Font files, for characters that DejaVu Sans lacks. */
  readonly fonts?: readonly string[];
}

const PIXELS_PER_SQUARE = 36;
const MAX_WIDTH = 480;
/** For screens with two dots to the pixel. */
const DENSITY = 2;

/** Adds an SVG document to `files` as a PNG, and gives its URL. */
export function keepPng(
  svg: string,
  rasterizer: Rasterizer,
  { folder, url }: PngOptions,
  files: Map<string, Uint8Array>,
): string {
  // A name that follows the content can be cached for good, and is shared by equal drawings.
  const name = `blokus-${createHash('sha256').update(svg).digest('hex').slice(0, 16)}.png`;
  const path = join(folder, name);
  if (!files.has(path)) files.set(path, rasterizer.png(svg));
  return url ? `${url.replace(/\/$/, '')}/${name}` : name;
}

/** Shows drawings as `<img>` tags if there are options for them, and otherwise as inline SVG. */
export async function mediumFor(options?: PngOptions): Promise<Medium> {
  if (!options) return INLINE_SVG;
  const { folder, url, fonts } = options;
  if (typeof folder !== 'string' || typeof url !== 'string') {
    throw new TypeError(
      "png needs a folder and its URL, as in { folder: 'site/png', url: '/png' }.",
    );
  }
  const rasterizer = await createRasterizer(fonts);
  const paints = THEMES.light;
  const files = new Map<string, Uint8Array>();
  return {
    paints,
    files,
    canDraw: rasterizer.canDraw,
    show({ box, markup, description, style }, attributes) {
      const width = Math.min(MAX_WIDTH, Math.round(box[2] * PIXELS_PER_SQUARE));
      const height = Math.round((width * box[3]) / box[2]);
      const [x, y] = box.map(rounded);
      const svg = tag(
        'svg',
        {
          xmlns: 'http://www.w3.org/2000/svg',
          viewBox: box.map(rounded).join(' '),
          width: width * DENSITY,
          height: height * DENSITY,
          preserveAspectRatio: 'none',
          ...INHERITED,
        },
        tag('rect', { x, y, width: '100%', height: '100%', fill: paints.paper }),
        markup,
      );
      const src = keepPng(svg, rasterizer, options, files);
      return startTag('img', { src, alt: description, width, height, ...attributes, style });
    },
  };
}
