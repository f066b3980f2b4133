import { resolve } from 'node:path';
import { inSlices } from '../../engine/slices.js';
import { type CheckedItem, checking, type Finding, findingText } from '../../markup/check.js';
import { modeOfText } from '../../markup/describe.js';
import { fencesIn } from '../../markup/markdown.js';
import { settingsOf } from '../../markup/settings.js';
import { isSgf } from '../../sgf/file.js';
import { type BoardSource, sourceOf } from '../board.js';
import { markupOf } from '../fence.js';
import { filesAt, readBytes, readText, type SitePaths } from '../files.js';
import { at, BoardError, counted, printable } from '../messages.js';
import { boardsInPage, decodePage, UNCLOSED } from '../page.js';
import { type Call, type Command, EXIT, ROOT, settingsOfFlags } from './command.js';
import { STDIN, type Terminal, UsageError } from './terminal.js';

const PAGE = /\.html?$/i;
const MARKDOWN = /\.(md|markdown|mdx)$/i;
const RECORD = /\.blksgf$/i;
const CHECKED = /\.(html?|md|markdown|mdx|blksgf|txt)$/i;

interface FileFinding extends Finding {
  readonly file: string;
}

type FileInSite = SitePaths & { readonly file: string };

/** A board to try, or what there is to say of one that cannot be tried. */
type Found = BoardSource | FileFinding;

/** A board that cannot even be found, such as one whose `src` is missing, is a fault. */
function orFault<Result>(find: () => Result, path: FileInSite): Result | FileFinding {
  try {
    return find();
  } catch (error) {
    return faultOf(error instanceof BoardError ? error : new BoardError(error, path));
  }
}

const faultOf = ({ file = '', line, reason }: BoardError): FileFinding => ({
  file,
  line,
  severity: 'fault',
  message: reason,
});

/** Nothing is fetched, so a board whose text is on another server only gets a warning. */
function unlessRemote(board: Found): Found {
  if ('severity' in board || board.text !== undefined) return board;
  const { file = '', line } = board.location;
  const message = 'This board was not checked, because its src is on another server.';
  return { file, line, severity: 'warning', message };
}

/** Only these systems know what they make of their own ways to write a board. */
const SHORTCODES = {
  'Hugo shortcode': /\{\{[<%]\s*blokus(?![\w-])/,
  // Doubled brackets show one as it is typed, and `[blokus](…)` is a link of Markdown.
  'WordPress shortcode': /(?<!\[)\[blokus(?=[\s/\]])(?![^\]=]*\](\([^;]|[[:]))/,
  'WordPress block': /<!--\s*wp:blokus-board\//,
};

const shortcodesIn = (text: string, { file }: FileInSite): FileFinding[] =>
  text.split('\n').flatMap((written, index) =>
    Object.entries(SHORTCODES)
      .filter(([, pattern]) => pattern.test(written))
      .map(([name]) => ({
        file,
        line: index + 1,
        severity: 'warning',
        message: `This ${name} was not checked. Check the HTML page that is made from it.`,
      })),
  );

function boardsOfHtml(html: string, path: FileInSite): Found[] {
  return boardsInPage(html).map(({ isClosed, line, textLine, base, ...markup }) =>
    isClosed
      ? orFault(() => sourceOf(markup, { ...path, base, line, textLine }), path)
      : faultOf(new BoardError(UNCLOSED, { ...path, line })),
  );
}

function boardsOfMarkdown(path: FileInSite): Found[] {
  const { fences, rest } = fencesIn(readBytes(path.file).toString());
  const fenced = fences.map(({ line, ...fence }) =>
    orFault(() => {
      const location = { ...path, line, textLine: line + 1 };
      return sourceOf(
        at(location, () => markupOf(fence)),
        location,
      );
    }, path),
  );
  return [...fenced, ...boardsOfHtml(rest, path), ...shortcodesIn(rest, path)];
}

function boardsOfPage(path: FileInSite): Found[] {
  const bytes = readBytes(path.file);
  return [...boardsOfHtml(decodePage(bytes) ?? '', path), ...shortcodesIn(String(bytes), path)];
}

function boardOfText(file: string, text: string, { flags }: Call): BoardSource {
  const mode = modeOfText(text) ?? (isSgf(text) || RECORD.test(file) ? 'replay' : 'diagram');
  return { text, settings: settingsOf({ mode, ...flags }), location: { file, textLine: 1 } };
}

/** Pages come first, because a file that a board names is checked under that board's attributes. */
function boardsAt(paths: readonly FileInSite[], call: Call, terminal: Terminal): Found[] {
  const inPages = paths.flatMap<Found>((path, index) => {
    terminal.progress(`Reading file ${index + 1} of ${paths.length}`);
    return orFault(() => {
      if (MARKDOWN.test(path.file)) return boardsOfMarkdown(path);
      return PAGE.test(path.file) ? boardsOfPage(path) : [];
    }, path);
  });
  const named = new Set(
    inPages.map((board) => ('location' in board ? resolve(board.location.file ?? '') : '')),
  );
  const alone = paths.flatMap<Found>((path) => {
    const { file } = path;
    if (PAGE.test(file) || MARKDOWN.test(file) || named.has(resolve(file))) return [];
    return orFault(() => {
      // A folder may hold other text, such as robots.txt, in any encoding.
      const isMeant = call.files.includes(file) || RECORD.test(file);
      const text = isMeant ? '' : readBytes(file).toString().replaceAll('\0', '');
      if (isMeant || modeOfText(text)) return boardOfText(file, readText(file), call);
      return shortcodesIn(text, path);
    }, path);
  });
  return [...inPages.map(unlessRemote), ...alone];
}

async function checkBoard(board: Found, terminal: Terminal) {
  if ('severity' in board) return { items: [], findings: [board] };
  const { text = '', settings, location } = board;
  const { file = '', textLine } = location;
  const onItem = ({ kind, number }: CheckedItem, total: number) =>
    terminal.progress(`${file}: ${kind} ${number} of ${total}`);
  const { items, findings } = await inSlices(checking(text, settings, { onItem }));
  const placed = findings.map(({ line, ...finding }): FileFinding => ({
    file,
    line: line && textLine ? textLine + line - 1 : location.line,
    ...finding,
  }));
  return { items, findings: placed };
}

const lineOf = ({ file, line, ...finding }: FileFinding): string =>
  `${file}${line ? `:${line}` : ''}: ${finding.severity === 'warning' ? 'warning: ' : ''}${findingText(finding)}`;

async function run(call: Call, terminal: Terminal): Promise<number> {
  const { files, flags } = call;
  settingsOfFlags(flags);
  const paths = files.flatMap((path) => (path === '-' ? [] : filesAt(path, CHECKED, flags.root)));
  const boards = boardsAt(paths, call, terminal);
  if (!files.length || files.includes('-')) {
    const { text } = await terminal.read(files.length ? '-' : undefined);
    if (!text.trim()) throw new UsageError('Name the files or folders to check.');
    boards.push(boardOfText(STDIN, text, call));
  }

  const unread = boards.filter((board) => 'severity' in board && board.severity === 'warning');
  const counts = { board: boards.length - unread.length, puzzle: 0, step: 0, game: 0 };
  // Several pages may name one file, whose faults are then told once.
  const told = new Map<string, FileFinding>();
  for (const board of boards) {
    const { items, findings } = await checkBoard(board, terminal);
    for (const { kind } of items) counts[kind]++;
    for (const finding of findings) told.set(lineOf(finding), finding);
  }

  const findings = [...told.values()];
  const faults = findings.filter(({ severity }) => severity === 'fault').length;
  const warnings = findings.length - faults;
  const tried = Object.entries(counts).flatMap(([noun, count]) =>
    count || noun === 'board' ? counted(count, noun) : [],
  );
  const report =
    flags.json === undefined
      ? [...told.keys()].map((line) => `${printable(line)}\n`).join('')
      : `${JSON.stringify({ checked: counts, findings })}\n`;
  await terminal.write(undefined, report);
  terminal.tell(
    `Checked ${tried.join(', ')}: ${counted(faults, 'fault')} and ${counted(warnings, 'warning')}.`,
  );
  return faults || (warnings && flags.strict !== undefined) ? EXIT.badInput : EXIT.done;
}

export const check: Command = {
  usage: 'check [FILE or FOLDER]...',
  summary: 'Tries every puzzle, lesson step and variation, and lists each fault.',
  notes:
    'It takes positions, packs, lessons, records, Markdown and HTML. The exit code is 1 if it finds a\n' +
    'fault. A puzzle with several solutions is only a warning. The attributes below are for a file\n' +
    'that no checked page names.',
  flags: {
    json: ['', 'writes the findings as JSON'],
    strict: ['', 'makes a warning fail too'],
    ...ROOT,
  },
  settings: ['mode', 'variant', 'corners'],
  run,
};
