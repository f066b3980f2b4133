import { isUtf8 } from 'node:buffer';
import { checkWritable, filesAt, readBytes, type SitePaths, writeFiles } from '../files.js';
import { at, counted, messageOf } from '../messages.js';
import { decodePage, PAGE_LIMITS, renderPage } from '../page.js';
import type { Medium } from '../picture.js';
import { mediumFor } from '../png-medium.js';
import { type Call, type Command, EXIT, FONT, onlyFile, pngOptionsOf, ROOT } from './command.js';
import { STDIN, type Terminal, UsageError } from './terminal.js';

const PAGE = /\.html?$/i;

/** A character takes up to three bytes. */
const MAX_BYTES = 3 * PAGE_LIMITS.characters;

function rendered(bytes: Buffer, paths: SitePaths, medium: Medium, terminal: Terminal) {
  const before = at(paths, () => decodePage(bytes));
  if (before === undefined) return { count: 0 };
  const onWarning = (note: string) => terminal.tell(note);
  const { html, count } = renderPage(before, { ...paths, onWarning }, medium);
  return { count, changed: html === before ? undefined : html };
}

/** One page, to `--out` or standard output. */
async function filter(call: Call, terminal: Terminal): Promise<void> {
  const { out, root } = call.flags;
  const medium = await mediumFor(pngOptionsOf(call));
  const path = onlyFile(call) ?? (terminal.isPiped ? '-' : undefined);
  if (!path) throw new UsageError('Name a page or a folder.');
  if (path !== '-' && filesAt(path, PAGE)[0]?.file !== path) {
    throw new UsageError('--out takes one page, not a folder.');
  }
  const bytes = path === '-' ? await terminal.readInput(MAX_BYTES) : readBytes(path);
  const { changed } = rendered(
    bytes,
    { file: path === '-' ? STDIN : path, root },
    medium,
    terminal,
  );
  await writeFiles(medium.files);
  await terminal.write(out, changed ?? (isUtf8(bytes) ? bytes.toString() : bytes));
}

async function inPlace(call: Call, terminal: Terminal): Promise<void> {
  // As bytes, a large site's pages stay out of the heap.
  const output = new Map<string, Uint8Array>();
  const medium = await mediumFor(pngOptionsOf(call));
  const pages = call.files.flatMap((path) => filesAt(path, PAGE, call.flags.root));
  const faults = [];
  let boards = 0;
  for (const [index, page] of pages.entries()) {
    terminal.progress(`Page ${index + 1} of ${pages.length}`);
    try {
      const { changed, count } = rendered(readBytes(page.file), page, medium, terminal);
      boards += count;
      if (!changed) continue;
      await checkWritable(page.file);
      output.set(page.file, Buffer.from(changed));
    } catch (error) {
      faults.push(messageOf(error));
    }
  }
  if (faults.length) throw new Error([...faults, 'Nothing was written.'].join('\n'));
  terminal.tell(
    `${counted(boards, 'board')} in ${counted(pages.length, 'page')}; rewriting ${output.size}.`,
  );
  await writeFiles([...medium.files, ...output]);
}

async function run(call: Call, terminal: Terminal): Promise<number> {
  const { files, flags } = call;
  const isFilter = !files.length || files.includes('-') || flags.out !== undefined;
  await (isFilter ? filter : inPlace)(call, terminal);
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
    ...ROOT,
    png: ['FOLDER', 'writes PNG files there, and <img> tags in place of SVG'],
    'png-url': ['URL', 'the URL of that folder'],
    ...FONT,
  },
  settings: [],
  keepsInput: true,
  run,
};
