import { readFileSync, statSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { unescape } from 'node:querystring';
import { quote } from '../engine/errors.js';
import { checkLength, decodeText } from '../sgf/file.js';

/** Where the files that boards name in `src` are found. */
export interface Whereabouts {
  /** The page's own path. The default is a page in the working directory. */
  readonly file?: string;
  /** The folder that a `src` with a leading `/` starts from. */
  readonly root?: string;
}

/** The text of a position, record, lesson or pack. */
export function readText(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error('There is no such file.');
  if (stats.isDirectory()) throw new Error('It is a folder.');
  checkLength(stats.size);
  const text = decodeText(readFileSync(path));
  if (!text.trim()) throw new Error('It is empty.');
  return text;
}

/** The file that a `src` names. Undefined if it is on another server, since nothing is fetched. */
export function pathOf(src: string, { file = '', root }: Whereabouts): string | undefined {
  const url = src.trim();
  if (URL.canParse(url) || url.startsWith('//')) return undefined;
  const path = unescape(url.replace(/[?#].*/s, ''));
  if (!path.startsWith('/')) return join(dirname(file), path);
  if (root === undefined) {
    throw new Error(`src ${quote(src)} starts from the site's root. Give that folder as root.`);
  }
  return join(root, posix.normalize(path));
}
