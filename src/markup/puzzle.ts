import { Game } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import { playOn } from '../engine/play-on.js';
import { colorsToPlace } from '../engine/position.js';
import { readRules } from '../engine/rules.js';
import type { Work } from '../engine/slices.js';
import { type PackPuzzle, packWarnings, readingPack } from '../puzzle/pack.js';
import { toPuzzle } from '../puzzle/task.js';
import { isSgf } from '../sgf/file.js';
import { type Describe, type Described, numbered, type Reader } from './board.js';
import { readingWhole } from './content.js';
import { describeGenerated, type GeneratedBoard, presentationOf } from './puzzle-attributes.js';
import { type Settings, stepNumber } from './settings.js';

/** One puzzle of the writer's own. */
export interface WrittenPuzzleBoard extends Described {
  readonly kind: 'puzzle';
  readonly game: Game;
  readonly isRecord: boolean;
  /** The writer's solution, which has been checked. */
  readonly solution?: readonly Move[];
}

export interface ListedPuzzle extends PackPuzzle {
  readonly start: Game;
}

export interface PackBoard extends Described {
  readonly kind: 'pack';
  readonly step: number;
  /** The title in the pack's text, whatever the `caption` says. */
  readonly title: string;
  readonly puzzles: readonly ListedPuzzle[];
}

export type PuzzleBoard = WrittenPuzzleBoard | PackBoard | GeneratedBoard;

export const readingPuzzle: Reader<PuzzleBoard> = function* (source, start) {
  const { text } = source;
  if (start.puzzle && !text.trim()) return describeGenerated(start.puzzle);
  if (isPack(text)) return yield* readingPackBoard(text, start);

  const {
    game: { rules },
    position,
    record,
  } = yield* readingWhole(source, start);
  const task = Game.start({ ...rules, position: toPuzzle(position, rules) });
  const game = Game.start({ ...rules, position: playOn(task, start.moves, true).position });
  if (isSolved(game)) throw new Error('The puzzle has no pieces to place.');
  const end = playOn(game, start.solution, true);
  if (end !== game && !isSolved(end)) throw new Error('The solution does not place every piece.');
  const solution = end === game ? undefined : end.moves;
  return (settings) => ({
    kind: 'puzzle',
    game,
    isRecord: !!record,
    solution,
    ...presentationOf('puzzle', settings),
  });
};

export const isPack = (text: string): boolean =>
  !isSgf(text) && /^[^\S\r\n]*(pack|puzzle)[^\S\r\n]*:/im.test(text);

const isSolved = ({ position, colors }: Game): boolean => !colorsToPlace(position, colors).length;

function* readingPackBoard(text: string, start: Settings): Work<Describe<PackBoard>> {
  const rules = readRules(start);
  const { title, puzzles: written } = yield* readingPack(text, rules);
  const puzzles: ListedPuzzle[] = [];
  for (const puzzle of written) {
    yield;
    puzzles.push({ ...puzzle, start: Game.start({ ...rules, position: puzzle.position }) });
  }
  const slips = packWarnings(text);
  const isDated = puzzles.some(({ date }) => date);

  return (settings) => {
    const { caption, names, notes } = presentationOf('pack', settings);
    const step = stepNumber(settings.step);
    const isKnown = !isDated || settings.date;
    return {
      kind: 'pack',
      game: isKnown ? openingPuzzle({ puzzles, step }, settings.date)?.start : undefined,
      step,
      title,
      puzzles,
      caption: caption || title,
      names,
      notes: [...notes, ...slips],
    };
  };
}

/** Where a pack opens on a day, among the puzzles that are out: at its `step`, or else the newest. */
export function openingPuzzle<Puzzle extends PackPuzzle>(
  { puzzles, step }: { puzzles: readonly Puzzle[]; step: number },
  day: string,
): Puzzle | undefined {
  const out = puzzles.filter(({ date = '' }) => date <= day);
  const newest = out
    .flatMap(({ date }) => date ?? [])
    .sort()
    .at(-1);
  return newest && !step ? out.find(({ date }) => date === newest) : numbered(out, step);
}
