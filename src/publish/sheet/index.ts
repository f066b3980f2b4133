/** The worksheet. Nothing in this folder imports from Node, so a web page can make one too. */
import { oneOf, quote } from '../../engine/errors.js';
import { readRules, type Rules } from '../../engine/rules.js';
import { describeBoard } from '../../markup/describe.js';
import { readSettings } from '../../markup/settings.js';
import { addDays, readDate, today } from '../../puzzle/daily.js';
import { type DailyOptions, dailyPuzzle, solve } from '../../puzzle/index.js';
import type { Pack } from '../../puzzle/pack.js';
import { toPuzzle } from '../../puzzle/task.js';
import { PAPERS, type Sheet, type SheetPuzzle, worksheet } from './worksheet.js';

export interface SheetOptions extends Pick<
  DailyOptions,
  'difficulty' | 'series' | 'kind' | 'signal'
> {
  /** The first day, as YYYY-MM-DD. The default is today. */
  readonly date?: string;
  /** The text of a pack, or of one puzzle. Without it, the sheet has daily puzzles from `date` on. */
  readonly pack?: string;
  /** Those of the pack's puzzles. */
  readonly rules?: Partial<Rules>;
  /** How many daily puzzles. The default is 7. */
  readonly days?: number | string;
  readonly title?: string;
  /** `a4`, the default, or `letter`. */
  readonly paper?: string;
  readonly onProgress?: (done: number, total: number) => void;
}

const MAX_DAYS = 366;

const LONG_DATE = new Intl.DateTimeFormat('en-GB', { dateStyle: 'full', timeZone: 'UTC' });

async function dailySheet(options: SheetOptions): Promise<Sheet> {
  const days = Number(options.days ?? 7);
  if (!Number.isInteger(days) || days < 1 || days > MAX_DAYS) {
    throw new RangeError(`days cannot be ${quote(options.days)}. Use 1 to ${MAX_DAYS}.`);
  }
  const first = readDate(options.date || today());
  const puzzles: SheetPuzzle[] = [];
  for (let day = 0; day < days; day++) {
    options.onProgress?.(day, days);
    const date = addDays(first, day);
    const { position, solution, difficulty } = await dailyPuzzle({
      ...options,
      date,
      every: 'day',
    });
    const title = `${LONG_DATE.format(new Date(date))} (${difficulty})`;
    puzzles.push({ title, text: '', position: toPuzzle(position), solution });
  }
  return { title: '', rules: readRules({}), puzzles };
}

/** One puzzle is a pack of one. Paper has no room for a note to the writer, so that is refused too. */
function packIn(text: string, rules: Rules): Pack {
  const board = describeBoard(text, readSettings({ ...rules, mode: 'puzzle' }));
  if (board.notes.length) throw new RangeError(board.notes[0]);
  if (board.kind === 'pack') return board;
  if (!board.game || !text.trim()) throw new RangeError('The text holds no puzzle.');
  const { position } = board.game;
  return { title: '', puzzles: [{ title: '', chapter: '', text: '', position }] };
}

async function packSheet(text: string, options: SheetOptions): Promise<Sheet> {
  const rules = readRules(options.rules ?? {});
  const pack = packIn(text, rules);
  const puzzles: SheetPuzzle[] = [];
  for (const [index, puzzle] of pack.puzzles.entries()) {
    options.onProgress?.(index, pack.puzzles.length);
    const { solutions, complete } = puzzle.solution
      ? { solutions: [puzzle.solution], complete: false }
      : await solve(puzzle.position, { rules, limit: 1, signal: options.signal });
    if (!solutions.length) {
      const cause = complete
        ? 'has no solution'
        : 'is too large to solve here. Give its "solution:"';
      throw new RangeError(
        `Puzzle ${index + 1}${puzzle.title && ` (${quote(puzzle.title)})`} ${cause}.`,
      );
    }
    puzzles.push({ ...puzzle, solution: solutions[0] });
  }
  return { title: pack.title, rules, puzzles };
}

/** A complete HTML page to print. Rejects with an error that names the option or puzzle at fault. */
export async function makeSheet(options: SheetOptions = {}): Promise<string> {
  const paper = oneOf('paper', PAPERS, options.paper);
  const sheet = await (options.pack === undefined
    ? dailySheet(options)
    : packSheet(options.pack, options));
  return worksheet({ ...sheet, title: options.title || sheet.title || 'Blokus puzzles' }, paper);
}
