import { type Figure, figureOf, parseAnnotations } from '../draw/figure.js';
import { Game } from '../engine/game.js';
import { historyOf } from '../engine/history.js';
import { kindOfText } from '../engine/kind-of-text.js';
import { colorsToPlace, handBits } from '../engine/position.js';
import { readRules } from '../engine/rules.js';
import { atOnce } from '../engine/slices.js';
import { parseExercise } from '../lesson/goals.js';
import { parseLesson } from '../lesson/parse.js';
import { type Content, positionContent, wholeContent, withMoves } from '../markup/content.js';
import { Diagram } from '../markup/diagram.js';
import { recordContent } from '../markup/record-content.js';
import { type Settings, stepNumber } from '../markup/settings.js';
import { dailySeed } from '../puzzle/daily.js';
import { generating } from '../puzzle/generate.js';
import type { Kind } from '../puzzle/kinds.js';
import { parsePack } from '../puzzle/pack.js';
import { kindFor, kindOn, puzzleDateOn } from '../puzzle/schedule.js';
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
  /** The figure at each step of a game, from its start. */
  readonly steps?: readonly Figure[];
}

const contentOf = (text: string, settings: Settings): Content =>
  wholeContent(isSgf(text) ? recordContent(text, settings) : positionContent(text, settings));

/** The one at `step`, or the last if there are not so many. */
const atStep = <Item>(items: readonly Item[], step: number | 'end'): Item =>
  items[Math.min(stepNumber(step), items.length - 1)];

/** Lessons and packs count from 1. */
const atNumber = <Item>(items: readonly Item[], step: number | 'end'): Item =>
  atStep(items, step === 'end' ? step : Math.max(0, step - 1));

function playStill(text: string, settings: Settings): Still {
  const { game, record } = contentOf(text, settings);
  const end = withMoves(game, settings.moves);
  const { overlays } = parseAnnotations({ show: settings.show }, end.position);
  const names = settings.names.length ? settings.names : (record?.names ?? []);
  const steps = historyOf(end).map((each) => figureOf(each, { overlays }));
  return { figure: steps.at(-1), caption: settings.caption, names, steps };
}

function diagramStill(text: string, settings: Settings): Still {
  const diagram = new Diagram(contentOf(text, settings), settings);
  const step = diagram.mainStep(settings);
  if (settings.done) parseExercise(settings.done, settings.wrong.split('|'), diagram.steps[step]);
  const annotations = parseAnnotations(settings, diagram.steps[step].position);
  const steps = diagram.steps.map((_, index) =>
    index === step
      ? diagram.figureAt(index, annotations)
      : diagram.passingFigureAt(index, annotations),
  );
  return { figure: steps[step], caption: settings.caption, names: diagram.names(settings), steps };
}

function replayStill(text: string, settings: Settings): Still {
  const scoring = settings.stated.includes('scoring') ? settings.scoring : undefined;
  const source = isSgf(text) ? text : positionContent(text, settings).game;
  const tree = treeOf(source, { scoring, moves: settings.moves });
  const { stops, error } = lineOf(tree);
  if (error) throw new Error(error);
  const { marks = [], region, overlays } = parseAnnotations(settings, stops[0].game.position);
  const steps = stops.map((stop) =>
    figureOf(stop.game, { region, overlays, marks: [...marks, ...markupAt(stop)] }),
  );
  return {
    figure: atStep(steps, settings.step),
    caption: settings.caption || tree.title,
    names: settings.names.length ? settings.names : tree.names,
    steps,
  };
}

/** A puzzle's picture has the pieces to place under it. */
function puzzleFigure(game: Game): Figure {
  const colors = colorsToPlace(game.position, game.colors);
  return {
    ...figureOf(game, { overlays: colors.map((color) => ({ name: 'hands', color })) }),
    faded: game.position.pieces.filter((move) => !colors.includes(move.color)),
  };
}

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

/** The puzzle that the attributes name, if they name one whatever the day and the reader. */
function generatedPuzzle(settings: Settings): Game | undefined {
  const { puzzle, date, seed, series, difficulty, kind } = settings;
  const start = (from: string, chosen: Kind) =>
    Game.start({ position: toPuzzle(atOnce(generating(from, difficulty, chosen)).position) });
  if (puzzle === 'random') return seed ? start(seed, kindFor(seed, kind)) : undefined;
  const day = date && puzzleDateOn(date, settings);
  return day ? start(dailySeed(day, series), kindOn(day, kind, settings)) : undefined;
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

function puzzleStill(text: string, settings: Settings): Still {
  if (kindOfText(text) === 'pack') return packStill(text, settings);
  const start =
    text.trim() || !settings.puzzle ? writtenPuzzle(text, settings) : generatedPuzzle(settings);
  return { figure: start && puzzleFigure(start), caption: settings.caption, names: settings.names };
}

const STILLS = {
  play: playStill,
  diagram: diagramStill,
  replay: replayStill,
  lesson: lessonStill,
  puzzle: puzzleStill,
};

/** Throws what the element would show as its error. */
export const stillOf = (text: string, settings: Settings): Still =>
  STILLS[settings.mode](text, settings);
