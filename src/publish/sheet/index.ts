/** The worksheet. Nothing in this folder imports from Node, so a web page can make one too. */
import { figureOf } from '../../draw/figure.js';
import { capitalized } from '../../draw/phrases.js';
import { oneOf, quote } from '../../engine/errors.js';
import { Game } from '../../engine/game.js';
import { kindOfText } from '../../engine/kind-of-text.js';
import type { Move } from '../../engine/move.js';
import { colorsToPlace } from '../../engine/position.js';
import { readRules, type Rules } from '../../engine/rules.js';
import { inSlices } from '../../engine/slices.js';
import { describeBoard } from '../../markup/describe.js';
import { readSettings } from '../../markup/settings.js';
import { addDays, readDate, today } from '../../puzzle/daily.js';
import { type DailyOptions, dailyPuzzle } from '../../puzzle/index.js';
import { daysPerPuzzle, puzzleDateOn } from '../../puzzle/schedule.js';
import { toPuzzle } from '../../puzzle/task.js';
import { solutionOf } from '../answer.js';
import { longDate, type Wording, wordingFor } from '../words.js';
import { sheetTaskOf } from './lesson.js';
import { PAPERS, type Worksheet, type SheetTask, worksheet } from './worksheet.js';

export interface SheetOptions extends Pick<
  DailyOptions,
  'difficulty' | 'series' | 'kind' | 'every' | 'startDate' | 'signal'
> {
  /** The first day, as YYYY-MM-DD. The default is today. */
  readonly date?: string;
  /** The text of a pack, a lesson or one puzzle. Without it, the sheet has daily puzzles from `date` on. */
  readonly pack?: string;
  /** Those of the pack's puzzles. */
  readonly rules?: Partial<Rules>;
  /** How many days the puzzles cover. The default is as many as seven puzzles do. */
  readonly days?: number | string;
  readonly title?: string;
  /** The language of the sheet's own words. The default is English. */
  readonly lang?: string;
  /** `a4`, the default, or `letter`. */
  readonly paper?: string;
  readonly onProgress?: (done: number, total: number) => void;
}

const MAX_DAYS = 366;

function puzzleTask(
  title: string,
  text: string,
  start: Game,
  solution: readonly Move[],
): SheetTask {
  const cutOut = colorsToPlace(start.position);
  const faded = start.position.pieces.filter(({ color }) => !cutOut.includes(color));
  return { title, text, figure: { ...figureOf(start), faded }, cutOut, solution };
}

async function dailySheet(options: SheetOptions, wording: Wording): Promise<Worksheet> {
  const interval = daysPerPuzzle(options);
  const days = Number(options.days ?? 7 * interval);
  if (!Number.isInteger(days) || days < 1 || days > MAX_DAYS) {
    throw new RangeError(`days cannot be ${quote(options.days)}. Use 1 to ${MAX_DAYS}.`);
  }
  const first = puzzleDateOn(readDate(options.date || today()), options);
  const count = Math.ceil(days / interval);
  const tasks: SheetTask[] = [];
  for (let index = 0; index < count; index++) {
    options.onProgress?.(index, count);
    const date = addDays(first, index * interval);
    const { position, solution, difficulty } = await dailyPuzzle({ ...options, date });
    const values = { date: longDate(date, wording, 'full'), difficulty };
    const title = capitalized(wording.words(interval > 1 ? 'sheetWeek' : 'sheetDay', values));
    tasks.push(puzzleTask(title, '', Game.start({ position: toPuzzle(position) }), solution));
  }
  return { kind: 'puzzles', title: '', tasks };
}

async function writtenSheet(
  text: string,
  options: SheetOptions,
  wording: Wording,
): Promise<Worksheet> {
  const mode = kindOfText(text) === 'lesson' ? 'lesson' : 'puzzle';
  const board = describeBoard(text, readSettings({ ...readRules(options.rules ?? {}), mode }));
  // Paper has no room for a note to the writer.
  if (board.notes.length) throw new RangeError(board.notes[0]);

  const tasks: SheetTask[] = [];
  if (board.kind === 'lesson') {
    const { steps = [] } = board;
    for (const [index, step] of steps.entries()) {
      options.onProgress?.(index, steps.length);
      const task = await inSlices(sheetTaskOf(step, index, wording), options);
      if (task) tasks.push(task);
    }
    if (!tasks.length) throw new RangeError('No step of this lesson asks for a move or an answer.');
    return { kind: 'exercises', title: '', tasks };
  }

  const alone =
    board.kind === 'puzzle' && text.trim() ? [{ title: '', text: '', start: board.game }] : [];
  const puzzles = board.kind === 'pack' ? board.puzzles : alone;
  if (!puzzles.length) throw new RangeError('The text holds no puzzle.');
  for (const [index, puzzle] of puzzles.entries()) {
    options.onProgress?.(index, puzzles.length);
    const name = `Puzzle ${index + 1}${puzzle.title && ` (${quote(puzzle.title)})`}`;
    const solution = await inSlices(solutionOf(puzzle, name), options);
    tasks.push(puzzleTask(puzzle.title, puzzle.text, puzzle.start, solution));
  }
  return { kind: 'puzzles', title: board.kind === 'pack' ? board.title : '', tasks };
}

/** A complete HTML page to print. Rejects with an error that names the option or puzzle at fault. */
export async function makeSheet(options: SheetOptions = {}): Promise<string> {
  const paper = oneOf('paper', PAPERS, options.paper);
  const wording = wordingFor(options.lang);
  const sheet = await (options.pack === undefined
    ? dailySheet(options, wording)
    : writtenSheet(options.pack, options, wording));
  return worksheet(
    { ...sheet, title: options.title || sheet.title || wording.words(sheet.kind) },
    paper,
    wording,
  );
}
