import { type Figure, figureOf, parseAnnotations, turnShown } from '../draw/figure.js';
import { Game } from '../engine/game.js';
import { historyOf } from '../engine/history.js';
import { kindOfText } from '../engine/kind-of-text.js';
import { handBits } from '../engine/position.js';
import { readRules } from '../engine/rules.js';
import { atOnce } from '../engine/slices.js';
import { parseLesson } from '../lesson/parse.js';
import { type Content, positionContent, wholeContent, withMoves } from '../markup/content.js';
import { recordContent } from '../markup/record-content.js';
import type { Settings } from '../markup/settings.js';
import { dailySeed } from '../puzzle/daily.js';
import { generating } from '../puzzle/generate.js';
import { parsePack } from '../puzzle/pack.js';
import { toPuzzle } from '../puzzle/task.js';
import { isSgf } from '../sgf/file.js';
import { lineOf, markupAt } from '../sgf/line.js';
import { treeOf } from '../sgf/tree.js';

/** What a board shows before anyone touches it. */
export interface Still {
  /** Absent if that is only known in the reader's browser, as today's puzzle is. */
  readonly figure?: Figure;
  readonly caption: string;
  readonly names: readonly string[];
  /** The game after each move of a diagram or replay, from its start. */
  readonly steps?: readonly Game[];
}

export const contentOf = (text: string, settings: Settings): Content =>
  wholeContent(isSgf(text) ? recordContent(text, settings) : positionContent(text, settings));

/** The one at `step`, or the last if there are not so many. */
const atStep = <Item>(items: readonly Item[], step: number | 'end'): Item =>
  items[Math.min(step === 'end' ? Infinity : step, items.length - 1)];

/** Lessons and packs count from 1. */
const atNumber = <Item>(items: readonly Item[], step: number | 'end'): Item =>
  atStep(items, step === 'end' ? step : Math.max(0, step - 1));

function playedStill(text: string, settings: Settings): Still {
  const { mode, step, stated, caption } = settings;
  const content = contentOf(text, settings);
  const steps = historyOf(withMoves(content.game, settings.moves, mode === 'diagram'));
  const game = atStep(steps, mode === 'diagram' && stated.includes('step') ? step : 'end');
  const annotations = parseAnnotations(settings, game.position);
  return {
    figure: figureOf(game, annotations, turnShown(game, content.position)),
    caption,
    names: settings.names.length ? settings.names : (content.record?.names ?? []),
    steps,
  };
}

function replayStill(text: string, settings: Settings): Still {
  const scoring = settings.stated.includes('scoring') ? settings.scoring : undefined;
  const source = isSgf(text) ? text : positionContent(text, settings).game;
  const tree = treeOf(source, { scoring, moves: settings.moves });
  const { stops, error } = lineOf(tree);
  if (error) throw new Error(error);
  const stop = atStep(stops, settings.step);
  const { marks = [], ...annotations } = parseAnnotations(settings, stop.game.position);
  return {
    figure: figureOf(stop.game, { ...annotations, marks: [...marks, ...markupAt(stop)] }),
    caption: settings.caption || tree.title,
    names: settings.names.length ? settings.names : tree.names,
    steps: stops.map(({ game }) => game),
  };
}

/** A puzzle's picture has the pieces to place under it. */
const puzzleFigure = (game: Game): Figure =>
  figureOf(game, {
    overlays: game.colors
      .filter((color) => handBits(game.position, color))
      .map((color) => ({ name: 'hands', color })),
  });

export function writtenPuzzle(text: string, settings: Settings): Game {
  const { game, position } = contentOf(text, settings);
  const task = Game.start({ ...game.rules, position: toPuzzle(position, game.rules) });
  const start = withMoves(task, settings.moves, true);
  if (!start.colors.some((color) => handBits(start.position, color))) {
    throw new Error('The puzzle has no pieces to place.');
  }
  withMoves(start, settings.solution, true);
  return start;
}

function puzzleStart(text: string, settings: Settings): Game | undefined {
  const { puzzle, date, series, difficulty } = settings;
  if (text.trim() || !puzzle) return writtenPuzzle(text, settings);
  const seed = puzzle === 'daily' ? date && dailySeed(date, series) : settings.seed;
  if (!seed) return undefined;
  return Game.start({ position: toPuzzle(atOnce(generating(seed, difficulty)).position) });
}

/** A pack with dates opens on whichever puzzle is the reader's today's. */
function packStill(text: string, settings: Settings): Still {
  const { names, step } = settings;
  const rules = readRules(settings);
  const pack = parsePack(text, rules);
  const caption = settings.caption || pack.title;
  if (pack.puzzles.some((puzzle) => puzzle.date)) return { caption, names };
  const { position } = atNumber(pack.puzzles, step);
  return { figure: puzzleFigure(Game.start({ ...rules, position })), caption, names };
}

/** The built-in lesson, which has no text here, belongs to the element. */
function lessonStill(text: string, { caption, names, step }: Settings): Still {
  if (!text.trim()) return { caption, names };
  const { start, annotations, title } = atNumber(parseLesson(text), step);
  return { figure: figureOf(start, annotations), caption: caption || title, names };
}

/** Throws what the element would show as its error. */
export function stillOf(text: string, settings: Settings): Still {
  const { mode, caption, names } = settings;
  if (mode === 'lesson') return lessonStill(text, settings);
  if (mode === 'replay') return replayStill(text, settings);
  if (mode !== 'puzzle') return playedStill(text, settings);
  if (kindOfText(text) === 'pack') return packStill(text, settings);
  const start = puzzleStart(text, settings);
  return { figure: start && puzzleFigure(start), caption, names };
}
