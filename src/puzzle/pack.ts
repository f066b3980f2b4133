import { PositionError, quote } from '../engine/errors.js';
import { Game } from '../engine/game.js';
import {
  type LabelledLine,
  labelledLinesOf,
  missingColons,
  POSITION_LABELS,
} from '../engine/labelled-lines.js';
import type { Move } from '../engine/move.js';
import { parsePosition } from '../engine/parse-position.js';
import { playOn } from '../engine/play-on.js';
import { colorsToPlace, type Position } from '../engine/position.js';
import { shortHash } from '../engine/random.js';
import { DEFAULT_RULES, type Rules } from '../engine/rules.js';
import { atOnce, type Work } from '../engine/slices.js';
import { readDate } from './dates.js';
import { toPuzzle } from './task.js';

export interface PackPuzzle {
  /** Like `chapter` and `text`, it is as the writer typed it, and may be empty. */
  readonly title: string;
  readonly chapter: string;
  readonly text: string;
  /** The day on which it appears, as YYYY-MM-DD. No two puzzles of a pack share one. */
  readonly date?: string;
  /** It lists all four hands, which are the task. */
  readonly position: Position;
  /** The writer's own, which has been checked. */
  readonly solution?: readonly Move[];
}

export interface Pack {
  /** Empty if the text gives none. */
  readonly title: string;
  /** At least one. */
  readonly puzzles: readonly PackPuzzle[];
}

const MAX_LENGTH = 200_000;
const MAX_PUZZLES = 400;

const PACK_LABELS = ['pack', 'chapter', 'puzzle', 'text', 'date', 'solution'];

interface PuzzleLines {
  readonly heading: LabelledLine;
  readonly chapter: string;
  readonly entries: LabelledLine[];
}

/** Reads several puzzles from one text, or throws a `RangeError` that names puzzle and line. */
export const parsePack = (source: string, rules?: Rules): Pack =>
  atOnce(readingPack(source, rules));

/** The same as work that can be paused, since the longest pack takes a third of a second. */
export function* readingPack(source: string, rules = DEFAULT_RULES): Work<Pack> {
  if (source.length > MAX_LENGTH) {
    throw new RangeError(`A pack has at most ${MAX_LENGTH} characters, not ${source.length}.`);
  }
  const blocks: PuzzleLines[] = [];
  let [title, chapter] = ['', ''];
  for (const entry of labelledLinesOf(source)) {
    const block = blocks.at(-1);
    if (entry.label === 'chapter') chapter = entry.value;
    else if (entry.label === 'puzzle') blocks.push({ heading: entry, chapter, entries: [] });
    else if (block) block.entries.push(entry);
    else if (entry.label === 'pack') title = entry.value;
    else throw new RangeError(`Line ${entry.line}: A puzzle begins with "puzzle:" and its title.`);
  }
  if (!blocks.length) throw new RangeError('The pack has no puzzles. Begin each with "puzzle:".');
  if (blocks.length > MAX_PUZZLES) {
    throw new RangeError(`A pack has at most ${MAX_PUZZLES} puzzles, not ${blocks.length}.`);
  }

  const puzzles: PackPuzzle[] = [];
  for (const block of blocks) {
    yield;
    puzzles.push(puzzleOf(block, puzzles, rules));
  }
  return { title, puzzles };
}

/**
 * Names a puzzle in a link to its page, as the value of `blokus` in the query: its date, if it has
 * one, and a hash of its position. So a link outlives changes of wording and order.
 */
export function linkTextOf({ date, position }: PackPuzzle): string {
  const hash = shortHash(String(position));
  return date ? `${date}_${hash}` : hash;
}

/** What the writer should know about a pack that opens all the same. */
export const packWarnings = (source: string): string[] => missingColons(source, PACK_LABELS);

function puzzleOf(block: PuzzleLines, earlier: readonly PackPuzzle[], rules: Rules): PackPuzzle {
  const { heading, chapter, entries } = block;
  const labelled = (label?: string) => entries.filter((entry) => entry.label === label);

  function fault({ line }: LabelledLine, cause: string): RangeError {
    const title = heading.value && ` (${quote(heading.value)})`;
    return new RangeError(`Puzzle ${earlier.length + 1}${title}, line ${line}: ${cause}`);
  }

  /** Reads the entry with a label that may be given once. */
  function optional<Value>(label: string, read: (text: string) => Value): Value | undefined {
    const [entry, second] = labelled(label);
    if (second) throw fault(second, `${quote(label)} is given twice.`);
    try {
      return entry && read(entry.value);
    } catch (error) {
      throw error instanceof Error ? fault(entry, error.message) : error;
    }
  }

  function readPosition(): Position {
    const rows = labelled(undefined);
    try {
      return toPuzzle(parsePosition(rows.map((row) => row.value).join('\n')), rules);
    } catch (error) {
      if (!(error instanceof PositionError)) throw error;
      const cause = error.message.replace(/^Line \d+: /, '');
      throw fault(error.line ? rows[error.line - 1] : heading, cause);
    }
  }

  for (const entry of entries) {
    if (entry.label === 'pack') throw fault(entry, '"pack:" belongs before the first puzzle.');
    if (entry.label && !PACK_LABELS.includes(entry.label)) {
      const labels = [...PACK_LABELS, ...POSITION_LABELS].join(', ');
      throw fault(entry, `${quote(entry.label)} is not a label. Use ${labels}.`);
    }
  }
  const position = readPosition();
  if (isDone(position)) throw fault(heading, 'There are no pieces to place.');
  const text = labelled('text').map((entry) => entry.value);
  return {
    title: heading.value,
    chapter,
    text: text.join(' '),
    date: optional('date', (date) => unusedDate(readDate(date), earlier)),
    position,
    solution: optional('solution', (moves) => readSolution(position, moves, rules)),
  };
}

const isDone = (position: Position): boolean => !colorsToPlace(position).length;

function unusedDate(date: string, earlier: readonly PackPuzzle[]): string {
  const other = earlier.findIndex((puzzle) => puzzle.date === date);
  if (other < 0) return date;
  throw new RangeError(`Puzzle ${other + 1} already has the date ${date}.`);
}

function readSolution(position: Position, moves: string, rules: Rules): Move[] {
  const end = playOn(Game.start({ ...rules, position }), moves, true);
  if (isDone(end.position)) return end.moves;
  throw new RangeError('The solution does not place every piece.');
}
