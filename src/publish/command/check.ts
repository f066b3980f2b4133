import { resolve } from 'node:path';
import { kindOfText } from '../../engine/kind-of-text.js';
import { inSlices } from '../../engine/slices.js';
import { type CheckedItem, checking, type Finding, findingText } from '../../markup/check.js';
import { type Settings, settingsOf } from '../../markup/settings.js';
import { isSgf } from '../../sgf/file.js';
import { type BoardSource, sourceOf } from '../board.js';
import { at, BoardError, printable } from '../errors.js';
import { fencesIn, markupOf } from '../fence.js';
import { filesAt, readBytes, readText, type SitePaths } from '../files.js';
import { boardsIn, decodePage, UNCLOSED } from '../page.js';
import { type Call, type Command, counted, EXIT, fromFlags } from './command.js';
import { STDIN, type Terminal, UsageError } from './terminal.js';

const PAGE = /\.html?$/i;
const MARKDOWN = /\.(md|markdown|mdx)$/i;
const RECORD = /\.blksgf$/i;
const CHECKED = /\.(html?|md|markdown|mdx|blksgf|txt)$/i;

interface FileFinding extends Finding {
  readonly file: string;
}

type FileInSite = SitePaths & { readonly file: string };

/** A board that could not even be found, such as one whose `src` is missing, is its error. */
type Found = BoardSource | BoardError;

function attempt<Result>(find: () => Result, { file }: SitePaths): Result | BoardError {
  try {
    return find();
  } catch (error) {
    return error instanceof BoardError ? error : new BoardError(error, { file });
  }
}

function boardsOfHtml(html: string, path: FileInSite): Found[] {
  return boardsIn(html).map(({ isClosed, line, textLine, base, ...markup }) =>
    isClosed
      ? attempt(() => sourceOf(markup, { ...path, base, line, textLine }), path)
      : new BoardError(UNCLOSED, { ...path, line }),
  );
}

function boardsOfMarkdown(path: FileInSite): Found[] {
  const { fences, rest } = fencesIn(readBytes(path.file).toString());
  const fenced = fences.map(({ line, ...fence }) =>
    attempt(() => {
      const location = { ...path, line, textLine: line + 1 };
      return sourceOf(
        at(location, () => markupOf(fence)),
        location,
      );
    }, path),
  );
  return [...fenced, ...boardsOfHtml(rest, path)];
}

/** What a text that stands in no page is meant as. Undefined if it is nothing of ours. */
function modeOf(text: string): Settings['mode'] | undefined {
  const kind = kindOfText(text);
  if (kind === 'record') return 'replay';
  if (kind === 'lesson' || /^\s*step\s*:.*\n\s*(text|done)\s*:/im.test(text)) return 'lesson';
  if (kind === 'pack' || /^\s*pack\s*:.*^\s*puzzle\s*:/ims.test(text)) return 'puzzle';
  return kind && (/(^|\/)\s*(blue|yellow|red|green)\s*:/im.test(text) ? 'puzzle' : 'diagram');
}

function boardOfText(file: string, text: string, { flags }: Call): BoardSource {
  const mode = modeOf(text) ?? (isSgf(text) || RECORD.test(file) ? 'replay' : 'diagram');
  return { text, settings: settingsOf({ mode, ...flags }), location: { file, textLine: 1 } };
}

/** Pages come first, because a file that a board names is checked under that board's attributes. */
function boardsAt(paths: readonly FileInSite[], call: Call, terminal: Terminal): Found[] {
  const inPages = paths.flatMap((path, index) => {
    terminal.progress(`Reading file ${index + 1} of ${paths.length}`);
    return attempt(() => {
      if (MARKDOWN.test(path.file)) return boardsOfMarkdown(path);
      return PAGE.test(path.file) ? boardsOfHtml(decodePage(readBytes(path.file)) ?? '', path) : [];
    }, path);
  });
  const named = new Set(
    inPages.map((board) => ('location' in board ? resolve(board.location.file ?? '') : '')),
  );
  const alone = paths.flatMap((path) => {
    const { file } = path;
    if (PAGE.test(file) || MARKDOWN.test(file) || named.has(resolve(file))) return [];
    return attempt(() => {
      // A folder may hold other text, such as robots.txt, in any encoding.
      const isMeant = call.files.includes(file) || RECORD.test(file);
      if (!isMeant && !modeOf(readBytes(file).toString().replaceAll('\0', ''))) return [];
      return boardOfText(file, readText(file), call);
    }, path);
  });
  return [...inPages, ...alone];
}

async function checkBoard(board: Found, terminal: Terminal) {
  if (board instanceof BoardError) {
    const { file = '', line, reason } = board;
    const finding: FileFinding = { file, line, severity: 'fault', message: reason };
    return { items: [], findings: [finding] };
  }
  const { text, settings, location } = board;
  if (text === undefined) return { items: [], findings: [] };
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
  fromFlags(() => settingsOf(flags));
  const paths = files.flatMap((path) => (path === '-' ? [] : filesAt(path, CHECKED, flags.root)));
  const boards = boardsAt(paths, call, terminal);
  if (!files.length || files.includes('-')) {
    const { text } = await terminal.read(files.length ? '-' : undefined);
    if (!text.trim()) throw new UsageError('Name the files or folders to check.');
    boards.push(boardOfText(STDIN, text, call));
  }

  const counts = { board: boards.length, puzzle: 0, step: 0, game: 0 };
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
    root: ['FOLDER', 'where a src with a leading / starts; the default is the FOLDER given'],
  },
  settings: ['mode', 'variant', 'corners'],
  run,
};
