import { writeWhole } from './files.js';
import { INLINE_SVG } from './picture.js';
import { pngMedium, type PngOptions } from './png-medium.js';
import { renderPage } from './render-page.js';
import type { Whereabouts } from './source.js';

export { BoardError } from './errors.js';

export interface PrerenderOptions extends Whereabouts {
  /** Writes PNG files and `<img>` tags in place of inline SVG. */
  readonly png?: PngOptions;
}

/**
 * Puts a static picture into every board of a page or a fragment, and changes nothing else.
 * Rejects with a `BoardError`, having written no file, if any board is bad.
 */
export async function prerender(html: string, options: PrerenderOptions = {}): Promise<string> {
  const files = new Map<string, Uint8Array>();
  const medium = options.png ? await pngMedium(options.png, files) : INLINE_SVG;
  const page = renderPage(String(html), options, medium);
  for (const [path, content] of files) await writeWhole(path, content);
  return page.html;
}
