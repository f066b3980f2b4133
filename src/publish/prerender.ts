import type { BuildOptions } from './board.js';
import { type SitePaths, writeFiles } from './files.js';
import { renderPage } from './page.js';
import { mediumFor, type PngOptions } from './png-medium.js';

export { BoardError } from './messages.js';

export interface PrerenderOptions extends Pick<SitePaths, 'file' | 'root'>, BuildOptions {
  /** Writes PNG files and `<img>` tags in place of inline SVG. */
  readonly png?: PngOptions;
}

/**
 * Puts a static picture into every board of a page or a fragment, and changes nothing else.
 * Rejects with a `BoardError`, having written no file, if any board is bad.
 */
export async function prerender(html: string, options: PrerenderOptions = {}): Promise<string> {
  const medium = await mediumFor(options.png);
  const page = renderPage(String(html), options, medium);
  await writeFiles(medium.files);
  return page.html;
}
