import { extname } from 'node:path';
import { oneOf } from '../../engine/errors.js';
import { BoardError } from '../messages.js';
import { makeSheet } from '../sheet/index.js';
import { PAPERS } from '../sheet/worksheet.js';
import {
  type Call,
  type Command,
  EXIT,
  fromFlags,
  LANG,
  onlyFile,
  OUT,
  settingsOfFlags,
  wholeNumber,
} from './command.js';
import { type Terminal, UsageError } from './terminal.js';

async function run(call: Call, terminal: Terminal): Promise<number> {
  const { flags } = call;
  if (extname(flags.out ?? '').toLowerCase() === '.pdf') {
    throw new UsageError('A sheet is a web page. Name an .html file, and print that to PDF.');
  }
  const options = {
    settings: settingsOfFlags(flags),
    title: flags.title,
    lang: flags.lang,
    days: wholeNumber(call, 'days', 1, 366),
    paper: fromFlags(() => oneOf('--paper', PAPERS, flags.paper)),
    onProgress: (done: number, total: number) =>
      terminal.progress(`Puzzle ${done + 1} of ${total}`),
  };
  const path = onlyFile(call);
  const pack = path === undefined ? undefined : await terminal.read(path);
  const page = await makeSheet({ ...options, pack: pack?.text }).catch((error: unknown) => {
    throw new BoardError(error, { file: pack?.file, textLine: 1 });
  });
  await terminal.write(flags.out, page);
  return EXIT.done;
}

export const sheet: Command = {
  usage: 'sheet [FILE] [--out week.html]',
  summary: 'Makes a worksheet to print: daily or weekly puzzles, a pack, or a lesson’s exercises.',
  notes:
    'FILE is a pack, a lesson or one puzzle, and - is standard input. Print the page from a browser at 100%.',
  flags: {
    ...OUT,
    paper: ['NAME', 'a4 or letter'],
    days: ['COUNT', 'how many days to cover, from --date or today on; the default gives 7 puzzles'],
    title: ['TEXT', 'the heading'],
    ...LANG,
  },
  settings: ['date', 'startDate', 'every', 'difficulty', 'kind', 'series', 'variant', 'corners'],
  run,
};
