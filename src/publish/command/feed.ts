import { quote } from '../../engine/errors.js';
import { describeBoard } from '../../markup/describe.js';
import type { PackBoard } from '../../markup/puzzle.js';
import type { Settings } from '../../markup/settings.js';
import { today } from '../../puzzle/dates.js';
import { feedOf } from '../feed.js';
import { writeFiles } from '../files.js';
import { at } from '../messages.js';
import { keepPng } from '../png-medium.js';
import { createRasterizer } from '../raster.js';
import { wordingFor } from '../words.js';
import {
  type Call,
  type Command,
  EXIT,
  LANG,
  onlyFile,
  OUT,
  pngOptionsOf,
  settingsOfFlags,
  wholeNumber,
} from './command.js';
import { type Terminal, UsageError } from './terminal.js';

function address(name: string, given: string, base?: URL): URL {
  const url = URL.canParse(given, base?.href) ? new URL(given, base) : undefined;
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw new UsageError(
    `--${name} cannot be ${quote(given)}. Give an address that begins with https://.`,
  );
}

function packIn(text: string, settings: Settings): PackBoard {
  const board = describeBoard(text, settings);
  if (board.kind !== 'pack') throw new RangeError('A feed needs a pack whose puzzles have dates.');
  if (board.notes.length) throw new RangeError(board.notes[0]);
  return board;
}

async function run(call: Call, terminal: Terminal): Promise<number> {
  const { flags } = call;
  if (!flags.url) throw new UsageError('Give --url, the address of the page that has the board.');
  const page = address('url', flags.url);
  const self = flags.self === undefined ? undefined : address('self', flags.self, page);
  const settings = settingsOfFlags({ ...flags, mode: 'puzzle' });
  const count = wholeNumber(call, 'count', 1, 366) ?? 14;
  const png = pngOptionsOf(call);
  const folder = png && { ...png, url: address('png-url', png.url, page).href };
  const path = onlyFile(call);
  const source = path === undefined ? undefined : await terminal.read(path);

  const rasterizer = await createRasterizer();
  const images = new Map<string, Uint8Array>();
  const imageOf = (svg: string) =>
    folder
      ? keepPng(svg, rasterizer, folder, images)
      : `data:image/png;base64,${Buffer.from(rasterizer.png(svg)).toString('base64')}`;
  const feed = at({ file: source?.file, textLine: 1 }, () =>
    feedOf(settings, source && packIn(source.text, settings), {
      ...wordingFor(flags.lang),
      page,
      self,
      count,
      imageOf,
      title: flags.title,
      author: flags.author,
      today: settings.date || today(),
      onProgress: (done, total) => terminal.progress(`Puzzle ${done + 1} of ${total}`),
    }),
  );
  await writeFiles(images);
  await terminal.write(flags.out, feed);
  return EXIT.done;
}

export const feed: Command = {
  usage: 'feed [PACK] --url PAGE [--out feed.xml]',
  summary: 'Writes an Atom feed of the daily or weekly puzzle, or of a pack with dates.',
  notes:
    'It has the puzzles that are out today, or on --date, so run it each day. Give it the attributes\n' +
    'that the board has.',
  flags: {
    ...OUT,
    url: ['URL', 'the page that has the board'],
    self: ['URL', 'where the feed will be'],
    title: ['TEXT', 'the feed’s name'],
    author: ['NAME', 'the default is the page’s host'],
    count: ['COUNT', 'how many puzzles; the default is 14'],
    ...LANG,
    png: ['FOLDER', 'writes the pictures there, and not into the feed'],
    'png-url': ['URL', 'the URL of that folder'],
  },
  settings: [
    'caption',
    'date',
    'startDate',
    'every',
    'difficulty',
    'kind',
    'series',
    'variant',
    'corners',
  ],
  run,
};
