/** Tries all that a board holds, as its readers will. The command, a build and the editor use it. */
import { capitalized } from '../draw/phrases.js';
import { quote } from '../engine/errors.js';
import type { Game } from '../engine/game.js';
import { type LabelledLine, labelledLinesOf, LINE_END } from '../engine/labelled-lines.js';
import type { Move } from '../engine/move.js';
import type { Work } from '../engine/slices.js';
import type { LessonStep } from '../lesson/parse.js';
import { findingFeasibility } from '../lesson/feasibility.js';
import { type Grade, grading, MAX_GRADED } from '../puzzle/grade.js';
import { searching } from '../puzzle/search.js';
import { SgfError } from '../sgf/file.js';
import { readingRecord, titleOf } from '../sgf/record.js';
import { gameAfter } from '../sgf/step.js';
import type { SgfNode } from '../sgf/tree.js';
import { type DescribedBoard, describing } from './describe.js';
import type { Settings } from './settings.js';

export interface Finding {
  /** A reader would meet a `fault`. A `warning` may be what the writer means. */
  readonly severity: 'fault' | 'warning';
  readonly message: string;
  /** The line in the board's text, counted from 1. */
  readonly line?: number;
  /** The puzzle, step or game that it is about, if the board has several. */
  readonly item?: Pick<CheckedItem, 'kind' | 'number' | 'title'>;
}

/** What trying one puzzle, step or game showed. */
export interface CheckResult {
  readonly findings: readonly Finding[];
  /** Of a puzzle. It is `undecided` if the search stopped before it knew. */
  readonly solutions?: 'none' | 'one' | 'several' | 'undecided';
  /** The grade of a puzzle with one solution, if grades were asked for. */
  readonly grade?: Grade;
}

export interface CheckedItem extends CheckResult {
  readonly kind: 'puzzle' | 'step' | 'game';
  /** From 1. */
  readonly number: number;
  readonly title: string;
  readonly line?: number;
}

export interface Report {
  readonly items: readonly CheckedItem[];
  /** The board's own and those of all its items, in the order of their lines. */
  readonly findings: readonly Finding[];
}

export interface CheckOptions {
  /** Grades each puzzle that has one solution, which takes longer. */
  readonly grades?: boolean;
  /** Is called as each item is done. */
  readonly onItem?: (item: CheckedItem, total: number) => void;
}

const fault = (message: string): Finding => ({ severity: 'fault', message });
const warning = (message: string): Finding => ({ severity: 'warning', message });

/** The solver's budget, which keeps it under a second for each puzzle. */
const BUDGET = 2e6;
const NO_SOLUTION = 'The puzzle has no solution.';

/** `solution` is the writer's own, which has been checked. */
function* checkingPuzzle(
  { position, rules }: Game,
  solution?: readonly Move[],
  { grades }: CheckOptions = {},
): Work<CheckResult> {
  const { solutions, complete } = yield* searching(position, { rules, limit: 2, budget: BUDGET });
  const [first] = solutions;
  if (solutions.length > 1) {
    return { solutions: 'several', findings: [warning('The puzzle has several solutions.')] };
  }
  if (!complete) {
    const doubt = first || solution ? 'only one solution' : 'a solution. Give its "solution:"';
    const message = `The puzzle is too large to tell whether it has ${doubt}.`;
    return { solutions: 'undecided', findings: [warning(message)] };
  }
  if (!first) return { solutions: 'none', findings: [fault(NO_SOLUTION)] };
  const isGraded = grades && first.length <= MAX_GRADED;
  const grade = isGraded ? yield* grading(position, first, rules) : undefined;
  return { solutions: 'one', grade, findings: [] };
}

/** No findings means that the step can be done. */
export function* checkingStep({
  goal,
  start,
}: Pick<LessonStep, 'goal' | 'start'>): Work<CheckResult> {
  const found = yield* findingFeasibility(goal, start);
  if (found.state === 'impossible')
    return { findings: [fault(`It cannot be done: ${found.why}.`)] };
  const doubt = warning('It is too large to tell whether it can be done.');
  return { findings: found.state === 'undecided' ? [doubt] : [] };
}

/** Plays every variation. One that breaks off is a fault once, at its first illegal move. */
function* checkingGame(root: SgfNode): Work<CheckResult> {
  const findings: Finding[] = [];
  const pending: [SgfNode, Game?][] = [[root]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    yield;
    const [node, before] = next;
    try {
      const game = gameAfter(node, before ?? (yield* readingRecord({ root })).start);
      for (const child of node.children) pending.push([child, game]);
    } catch (error) {
      if (!(error instanceof SgfError)) throw error;
      findings.push({ severity: 'fault', ...splitLine(error.message) });
    }
  }
  return { findings };
}

/** The readers of positions, records, lessons and packs name a line in their messages. */
export function splitLine(text: string): { message: string; line?: number } {
  const [words, line] = /(?:^Line|: Line|, line) (\d+)(?=[:,]| is )/.exec(text) ?? [];
  if (!words) return { message: text };
  const message = text
    .replace(words, '')
    .replace(/^[:,] /, '')
    .replace(/^ is /, 'This line is ');
  return { message, line: Number(line) };
}

/** The lines that begin a pack's puzzles or a lesson's steps. */
function headingsIn(text: string, { mode }: Settings): LabelledLine[] {
  if (mode !== 'puzzle' && mode !== 'lesson') return [];
  return labelledLinesOf(text).filter(
    ({ label }) => label === (mode === 'lesson' ? 'step' : 'puzzle'),
  );
}

function itemAt(headings: readonly LabelledLine[], index: number) {
  const { label, value: title, line } = headings[index];
  return { kind: label === 'step' ? 'step' : 'puzzle', number: index + 1, title, line } as const;
}

const about = ({ kind, number, title, line }: Omit<CheckedItem, 'findings'>, finding: Finding) => ({
  line,
  ...finding,
  item: { kind, number, title },
});

/** A refusal or a note as a finding. `first` is the index of the item that its reader called 1. */
function findingIn(text: string, headings: readonly LabelledLine[], first = 0): Finding {
  const { message, line } = splitLine(text);
  const [name, number] =
    /^(?:Puzzle|Step) (\d+)(?: \(".*?"\))?(?:: | (?=cannot))/.exec(message) ?? [];
  const index = name
    ? first + Number(number) - 1
    : headings.filter((heading) => line && heading.line <= line).length - 1;
  const cause = name ? message.slice(name.length).replace(/^cannot/, 'It $&') : message;
  const finding = { ...fault(cause), ...(line && { line }) };
  return headings[index] ? about(itemAt(headings, index), finding) : finding;
}

/** The work of trying each of a board's puzzles, steps or games. */
function trialsOf(
  board: DescribedBoard,
  { done }: Settings,
  options: CheckOptions,
): Work<CheckResult>[] {
  switch (board.kind) {
    case 'puzzle':
      return [checkingPuzzle(board.game, board.solution, options)];
    case 'pack':
      return board.puzzles.map(({ start, solution }) => checkingPuzzle(start, solution, options));
    case 'lesson':
      return board.steps?.map(checkingStep) ?? [];
    case 'replay':
      return board.collection.roots.map(checkingGame);
    case 'diagram':
      return done ? [checkingStep({ goal: board.goalAt(board.step), start: board.game })] : [];
    case 'play':
    case 'daily':
    case 'random':
      return [];
  }
}

/** The board, or the message with which it is refused. */
function* attempting(text: string, settings: Settings): Work<DescribedBoard | string> {
  try {
    return yield* describing(text, settings);
  } catch (error) {
    return (error as Error).message;
  }
}

/** The text of one item alone, with its lines at their own numbers. */
function textOfItem(
  lines: readonly string[],
  headings: readonly LabelledLine[],
  index: number,
): string {
  const [start, end] = [headings[index].line - 1, (headings[index + 1]?.line ?? Infinity) - 1];
  return '\n'.repeat(start) + lines.slice(start, end).join('\n');
}

/**
 * Finds every fault of a board, also in puzzles that are not yet out. It throws nothing: a refusal
 * is a finding too. Run it with `inSlices`, whose signal stops it.
 */
export function* checking(
  text: string,
  settings: Settings,
  options: CheckOptions = {},
): Work<Report> {
  const headings = headingsIn(text, settings);
  const board = yield* attempting(text, settings);
  const messages = typeof board === 'string' ? [board] : board.notes;
  const found = messages.map((message) => findingIn(message, headings));
  const lines = text.split(LINE_END);

  /** A reader stops at the first bad item, so after one, each is read alone. */
  function* checkingAlone(index: number): Work<CheckResult> {
    const alone = yield* attempting(textOfItem(lines, headings, index), settings);
    if (typeof alone === 'string') return { findings: [findingIn(alone, headings, index)] };
    const notes = alone.notes.map((note) => findingIn(note, headings, index));
    const outcome = yield* trialsOf(alone, settings, options)[0];
    return { ...outcome, findings: [...notes.filter(({ item }) => item), ...outcome.findings] };
  }

  const trials =
    typeof board !== 'string'
      ? trialsOf(board, settings, options)
      : headings.flatMap((_, index) => (found[0].line ? [checkingAlone(index)] : []));
  const items: CheckedItem[] = [];
  for (const [index, trial] of trials.entries()) {
    const outcome = yield* trial;
    const item = headings[index] ? itemAt(headings, index) : unlistedItem(board, index);
    const isNamed = headings.length > 0 || trials.length > 1;
    const own = outcome.findings.map((finding) => (isNamed ? about(item, finding) : finding));
    const noted = found.filter((finding) => finding.item?.number === item.number);
    items.push({ ...item, ...outcome, findings: distinct([...own, ...noted]) });
    options.onItem?.(items[index], trials.length);
  }
  const all = distinct([...items.flatMap((item) => item.findings), ...found]);
  return { items, findings: all.sort((one, other) => (one.line ?? 0) - (other.line ?? 0)) };
}

function unlistedItem(board: DescribedBoard | string, index: number) {
  const number = index + 1;
  if (typeof board === 'string' || board.kind === 'puzzle')
    return { kind: 'puzzle', number, title: '' } as const;
  if (board.kind !== 'replay') return { kind: 'step', number, title: '' } as const;
  return { kind: 'game', number, title: titleOf({ root: board.collection.roots[index] }) } as const;
}

/** A board's notes and its trials may tell of the same fault. The first telling is kept. */
function distinct(findings: readonly Finding[]): Finding[] {
  const seen = new Set<string>();
  return findings.filter(({ line, message }) => {
    const key = `${line} ${message}`;
    return !seen.has(key) && seen.add(key);
  });
}

/** All that a build waits for: the first puzzle that is proved to have no solution, if any is. */
export function* findingUnsolvable(text: string, settings: Settings): Work<Finding | undefined> {
  if (settings.mode !== 'puzzle') return undefined;
  const board = yield* describing(text, settings);
  const written = board.kind === 'puzzle' ? [{ start: board.game, solution: board.solution }] : [];
  for (const [index, { start, solution }] of (board.kind === 'pack'
    ? board.puzzles
    : written
  ).entries()) {
    if (solution) continue;
    const { position, rules } = start;
    const found = yield* searching(position, { rules, limit: 1, budget: BUDGET });
    if (found.solutions.length || !found.complete) continue;
    const finding = fault(NO_SOLUTION);
    return board.kind === 'pack'
      ? about(itemAt(headingsIn(text, settings), index), finding)
      : finding;
  }
  return undefined;
}

/** A finding in one sentence or two, with its puzzle, step or game named first. */
export function findingText({ item, message }: Finding): string {
  if (!item) return message;
  const name = `${capitalized(item.kind)} ${item.number}`;
  return `${name}${item.title && ` (${quote(item.title)})`}: ${message}`;
}
