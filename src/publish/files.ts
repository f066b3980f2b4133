/**
 * Reads and writes a writer's files. Every failure names the path as the writer gave it. What has
 * Node's types is left out of the declarations, so that users do not need those.
 */
import { accessSync, constants, readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { mkdir, realpath, writeFile } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { unescape } from 'node:querystring';
import { getSystemErrorMap } from 'node:util';
import writeFileAtomic from 'write-file-atomic';
import { quote } from '../engine/errors.js';
import { checkLength, decodeText } from '../sgf/file.js';
import { BoardError } from './messages.js';

/** Where the files that boards name in `src` are found. */
export interface SitePaths {
  /** The page's own path. The default is a page in the working directory. */
  readonly file?: string;
  /** The folder that a `src` with a leading `/` starts from. */
  readonly root?: string;
  /** The `href` of the page's `<base>`. */
  readonly base?: string;
}

/** Node's own messages name a system call, and perhaps a draft that the writer never saw. */
function failure(error: unknown, file: string, action: 'read' | 'written'): BoardError {
  const [, reason] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
  return new BoardError(reason ? `It cannot be ${action}: ${reason}.` : error, { file });
}

/** Runs `read`, which reads `path`. */
function reading<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw failure(error, path, 'read');
  }
}

const statsOf = (path: string) => statSync(path, { throwIfNoEntry: false });

/** @internal `checkSize` may refuse the file before it is read. */
export const readBytes = (path: string, checkSize?: (size: number) => void): Buffer =>
  reading(path, () => {
    const stats = statsOf(path);
    if (!stats) throw new Error('There is no such file.');
    if (stats.isDirectory()) throw new Error('It is a folder.');
    checkSize?.(stats.size);
    return readFileSync(path);
  });

/** The text of a position, record, lesson or pack. */
export function readText(path: string): string {
  const bytes = readBytes(path, checkLength);
  const text = reading(path, () => decodeText(bytes));
  if (!text.trim()) throw new BoardError('It is empty.', { file: path });
  return text;
}

/** Hidden folders and installed packages are no part of a site. Links are not followed. */
const filesIn = (folder: string, names: RegExp): string[] =>
  reading(folder, () => readdirSync(folder, { withFileTypes: true })).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isFile()) return names.test(entry.name) ? path : [];
    return entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name)
      ? filesIn(path, names)
      : [];
  });

/** A file, or the files of a folder that have such `names`. A folder is its files' default root. */
export function filesAt(path: string, names: RegExp, root?: string) {
  const stats = reading(path, () => statsOf(path));
  if (!stats) throw new BoardError('There is no such file or folder.', { file: path });
  if (!stats.isDirectory()) return [{ file: path, root }];
  return filesIn(path, names)
    .sort()
    .map((file) => ({ file, root: root ?? path }));
}

const isRemote = (url: string): boolean => URL.canParse(url) || url.startsWith('//');

/** The file that a `src` names. Undefined if it is on another server, since nothing is fetched. */
export function pathOf(src: string, { file = '', root, base = '' }: SitePaths): string | undefined {
  const [own, from] = [src, base].map((url) => url.trim().replace(/[?#].*/s, ''));
  if (isRemote(own) || isRemote(from)) return undefined;
  const folder = /(^|\/)\.\.$/.test(from) ? `${from}/` : from.replace(/[^/]*$/, '');
  const path = unescape(own.startsWith('/') ? own : folder + own);
  if (!path.startsWith('/')) return join(dirname(file), path);
  if (root === undefined) {
    throw new Error(`src ${quote(src)} starts from the site's root. Give that folder as root.`);
  }
  return join(root, posix.normalize(path));
}

const nearestFolder = (path: string): string =>
  statsOf(dirname(path)) ? dirname(path) : nearestFolder(dirname(path));

/** @internal Rejects if `path` plainly cannot be written. Otherwise gives what is there now, if anything. */
export async function checkWritable(path: string): Promise<Stats | undefined> {
  try {
    const old = statsOf(path);
    if (old?.isDirectory() || /[/\\]$/.test(path)) throw new Error('It is a folder. Name a file.');
    // The system would let a new file take its place, and lets root write to anything.
    if (old && !(old.mode & 0o222)) throw new Error('It is read-only.');
    if (old) accessSync(path, constants.W_OK);
    if (!old || old.isFile()) {
      accessSync(nearestFolder(old ? await realpath(path) : path), constants.W_OK);
    }
    return old;
  } catch (error) {
    throw failure(error, path, 'written');
  }
}

async function writeWhole(path: string, content: string | Uint8Array, old?: Stats): Promise<void> {
  // A device or a pipe, such as /dev/stdout, must be written to and never replaced.
  if (old && !old.isFile()) return writeFile(path, content);
  await mkdir(dirname(path), { recursive: true });
  // The library's own write does not notice if a full disk takes only a part. `writeFile` does.
  await writeFileAtomic(path, '', { tmpfileCreated: (draft) => writeFile(draft, content) });
}

/** Replaces each file whole, keeping its mode and owner, once all are known to be writable. */
export async function writeFiles(files: Iterable<[string, string | Uint8Array]>): Promise<void> {
  const checked = [];
  for (const [path, content] of files)
    checked.push({ path, content, old: await checkWritable(path) });
  for (const { path, content, old } of checked) {
    await writeWhole(path, content, old).catch((error: unknown) => {
      throw failure(error, path, 'written');
    });
  }
}
