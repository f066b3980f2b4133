/** The worksheet. Nothing in this folder imports from Node, so a web page can make one too. */
import { capitalized } from '../../draw/phrases.js';
import { oneOf, quote } from '../../engine/errors.js';
import { colorsToPlace } from '../../engine/position.js';
import { inSlices, type Work } from '../../engine/slices.js';
import { describeBoard, modeOfText } from '../../markup/describe.js';
import { DEFAULTS, readSettings, type Settings } from '../../markup/settings.js';
import { addDays, today } from '../../puzzle/dates.js';
import { daysPerPuzzle, puzzleDateOn } from '../../puzzle/schedule.js';
import { dailyOn, puzzleFigure, solutionOf, type Solvable } from '../puzzles.js';
import { longDate, type Wording, wordingFor } from '../words.js';
import { sheetTaskOf } from './lesson.js';
import { PAPERS, type SheetTask, type Worksheet, worksheet } from './worksheet.js';

export interface SheetOptions {
  /** A board's attributes, which say which daily puzzles are meant, or give a pack its rules. */
  readonly settings?: Settings;
  /** The text of a pack, a lesson or one puzzle. Without it, the sheet has daily puzzles. */
  readonly pack?: string;
  /** How many days the puzzles cover. The default is as many as seven puzzles do. */
  readonly days?: number;
  readonly title?: string;
  /** The language of the sheet's own words. The default is English. */
  readonly lang?: string;
  /** `a4`, the default, or `letter`. */
  readonly paper?: string;
  readonly signal?: AbortSignal;
  readonly onProgress?: (done: number, total: number) => void;
}

function* puzzleTask(
  puzzle: Solvable & Pick<SheetTask, 'title' | 'text'>,
  index: number,
): Work<SheetTask> {
  const { title, text, start } = puzzle;
  const name = `Puzzle ${index + 1}${title && ` (${quote(title)})`}`;
  const solution = yield* solutionOf(puzzle, name);
  const figure = { ...puzzleFigure(start), overlays: [] };
  return { title, text, figure, cutOut: colorsToPlace(start.position), solution };
}

function* dailyTask(
  date: string,
  index: number,
  settings: Settings,
  wording: Wording,
): Work<SheetTask> {
  const values = { date: longDate(date, wording, 'full'), difficulty: settings.difficulty };
  const title = wording.words(settings.every === 'week' ? 'sheetWeek' : 'sheetDay', values);
  const puzzle = yield* dailyOn(date, settings);
  return yield* puzzleTask({ ...puzzle, title: capitalized(title), text: '' }, index);
}

/** A sheet whose tasks are still to be worked out. A step of a lesson may turn out to be none. */
interface SheetPlan extends Omit<Worksheet, 'tasks'> {
  readonly tasks: readonly Work<SheetTask | undefined>[];
}

function dailyPlan(settings: Settings, wording: Wording, days?: number): SheetPlan {
  const interval = daysPerPuzzle(settings);
  const first = puzzleDateOn(settings.date || today(), settings);
  const tasks = Array.from({ length: days ? Math.ceil(days / interval) : 7 }, (_, index) =>
    dailyTask(addDays(first, index * interval), index, settings, wording),
  );
  return { kind: 'puzzles', title: '', tasks };
}

function writtenPlan(text: string, { variant, corners }: Settings, wording: Wording): SheetPlan {
  const mode = modeOfText(text) === 'lesson' ? 'lesson' : 'puzzle';
  const board = describeBoard(text, readSettings({ mode, variant, corners }));
  // Paper has no room for a note to the writer.
  if (board.notes.length) throw new RangeError(board.notes[0]);

  if (board.kind === 'lesson') {
    const tasks = board.steps?.map((step, index) => sheetTaskOf(step, index, wording)) ?? [];
    return { kind: 'exercises', title: '', tasks };
  }
  if (board.kind === 'pack') {
    return { kind: 'puzzles', title: board.title, tasks: board.puzzles.map(puzzleTask) };
  }
  if (board.kind !== 'puzzle' || !text.trim()) throw new RangeError('The text holds no puzzle.');
  const task = puzzleTask({ title: '', text: '', start: board.game }, 0);
  return { kind: 'puzzles', title: '', tasks: [task] };
}

/** A complete HTML page to print. Rejects with an error that names the option or puzzle at fault. */
export async function makeSheet(options: SheetOptions): Promise<string> {
  const { settings = DEFAULTS, pack, days } = options;
  const paper = oneOf('paper', PAPERS, options.paper);
  const wording = wordingFor(options.lang);
  const plan =
    pack === undefined ? dailyPlan(settings, wording, days) : writtenPlan(pack, settings, wording);

  const tasks: SheetTask[] = [];
  for (const [index, work] of plan.tasks.entries()) {
    options.onProgress?.(index, plan.tasks.length);
    const task = await inSlices(work, options);
    if (task) tasks.push(task);
  }
  if (!tasks.length) throw new RangeError('No step of this lesson asks for a move or an answer.');
  const title = options.title || plan.title || wording.words(plan.kind);
  return worksheet({ kind: plan.kind, title, tasks }, paper, wording);
}
