import { isUtf8 } from 'node:buffer';
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { BoardError, causeOf } from '../errors.js';
import { INLINE_SVG, type Medium } from '../picture.js';
import { pngMedium } from '../png-medium.js';
import { MAX_PAGE_LENGTH, renderPage } from '../render-page.js';
import type { Whereabouts } from '../source.js';
import { type Call, type Command, EXIT, FONT, onlyFile, UsageError } from './command.js';
import { STDIN, type Terminal } from './terminal.js';

type Page = Whereabouts & { readonly file: string };

/** Hidden folders and installed packages are no part of a site. Links are not followed. */
async function filesIn(folder: string): Promise<string[]> {
  const files = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isFile() && /\.html?$/i.test(entry.name)) files.push(path);
    else if (entry.isDirectory() && !/^(\.|node_modules$)/.test(entry.name))
      files.push(...(await filesIn(path)));
  }
  return files.sort();
}

async function pagesAt(path: string, root: string | undefined): Promise<Page[]> {
  const stats = await stat(path).catch(() => undefined);
  if (!stats) throw new BoardError('There is no such file or folder.', { file: path });
  if (!stats.isDirectory()) return [{ file: path, root }];
  return (await filesIn(path)).map((file) => ({ file, root: root ?? path }));
}

function rendered(bytes: Uint8Array, page: Page, medium: Medium) {
  const before = Buffer.from(bytes).toString();
  const { html, count } = renderPage(before, page, medium);
  if (count && !isUtf8(bytes)) throw new BoardError('It is not UTF-8. Save it as UTF-8.', page);
  return { content: count ? html : bytes, count, isChanged: html !== before };
}

async function mediumFor({ flags, fonts }: Call, images: Map<string, Uint8Array>): Promise<Medium> {
  const { png: folder, 'png-url': url } = flags;
  if (folder === undefined && url === undefined) return INLINE_SVG;
  if (folder === undefined || url === undefined)
    throw new UsageError('--png and --png-url go together.');
  return pngMedium({ folder, url, fonts }, images);
}

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? '' : 's'}`;

async function run(call: Call, terminal: Terminal): Promise<number> {
  const { files, flags } = call;
  const output = new Map<string, string | Uint8Array>();
  const images = new Map<string, Uint8Array>();
  const medium = await mediumFor(call, images);
  const isFilter = !files.length || files.includes('-') || flags.out !== undefined;

  if (isFilter) {
    const path = onlyFile(call) ?? (terminal.isPiped ? '-' : undefined);
    if (!path) throw new UsageError('Name a page or a folder.');
    if (path !== '-' && (await pagesAt(path, undefined))[0]?.file !== path) {
      throw new UsageError('--out takes one page, not a folder.');
    }
    const bytes = await (path === '-' ? terminal.readInput(MAX_PAGE_LENGTH) : readFile(path));
    const page = { file: path === '-' ? STDIN : path, root: flags.root };
    output.set(flags.out ?? '-', rendered(bytes, page, medium).content);
  } else {
    const pages = (await Promise.all(files.map((path) => pagesAt(path, flags.root)))).flat();
    const faults = [];
    let boards = 0;
    for (const [index, page] of pages.entries()) {
      terminal.progress(`Page ${index + 1} of ${pages.length}`);
      try {
        const { content, count, isChanged } = rendered(await readFile(page.file), page, medium);
        boards += count;
        if (isChanged) output.set(page.file, content);
      } catch (error) {
        faults.push(causeOf(error));
      }
    }
    if (faults.length) throw new Error([...faults, 'Nothing was written.'].join('\n'));
    terminal.tell(
      `${counted(boards, 'board')} in ${counted(pages.length, 'page')}; rewriting ${output.size}.`,
    );
  }
  for (const [path, content] of [...images, ...output]) await terminal.write(path, content);
  return EXIT.done;
}

export const prerender: Command = {
  usage: 'prerender [PAGE or FOLDER]...',
  summary: 'Puts a static picture into every board of some HTML pages.',
  notes:
    'Pages are changed in place, and only if every board is good. With no PAGE it reads standard\n' +
    'input and writes standard output.',
  flags: {
    out: ['FILE', 'writes one page there, and leaves it as it is'],
    root: ['FOLDER', 'where a src with a leading / starts; the default is the FOLDER given'],
    png: ['FOLDER', 'writes PNG files there, and <img> tags in place of SVG'],
    'png-url': ['URL', 'the URL of that folder'],
    ...FONT,
  },
  settings: [],
  run,
};
