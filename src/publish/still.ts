import { type Figure, figureOf } from '../draw/figure.js';
import { Game } from '../engine/game.js';
import { historyOf } from '../engine/history.js';
import { colorsToPlace } from '../engine/position.js';
import { atOnce } from '../engine/slices.js';
import { type Described, numbered } from '../markup/board.js';
import { describeBoard, type DescribedBoard } from '../markup/describe.js';
import { openingPuzzle, type PackBoard } from '../markup/puzzle.js';
import type { Settings } from '../markup/settings.js';
import { dailySeed } from '../puzzle/daily.js';
import { generating } from '../puzzle/generate.js';
import type { Difficulty, Kind } from '../puzzle/kinds.js';
import { kindFor, kindOn, puzzleDateOn } from '../puzzle/schedule.js';
import { toPuzzle } from '../puzzle/task.js';

interface Figures {
  /** Absent if that is only known in the reader's browser, as today's puzzle is. */
  readonly figure?: Figure;
  /** The figure at each step of a game, from its start. */
  readonly steps?: readonly Figure[];
}

/** What a board shows before anyone touches it. */
export interface Still extends Figures, Pick<Described, 'caption' | 'names' | 'notes'> {}

/**
 * Throws what the element would show as its error. A page is read on other days than it is built on,
 * so a board that changes with the day has a figure only if `today` is given.
 */
export function stillOf(text: string, settings: Settings, today?: string): Still {
  const board = describeBoard(text, settings);
  const { caption, names, notes } = board;
  return { ...figuresOf(board, settings, today), caption, names, notes };
}

function figuresOf(board: DescribedBoard, settings: Settings, today?: string): Figures {
  const { date, seed, series, difficulty, kind } = settings;
  switch (board.kind) {
    case 'play': {
      const steps = historyOf(board.game).map((game) =>
        figureOf(game, { overlays: board.overlays }),
      );
      return { figure: steps.at(-1), steps };
    }
    case 'diagram': {
      const steps = board.steps.map((_, step) => board.figureAt(step));
      return { figure: steps[board.step], steps };
    }
    case 'replay': {
      // A reader gets the moves before an illegal one, but the writer can still mend it.
      if (board.mainLine.error) throw new Error(board.mainLine.error);
      const steps = board.mainLine.stops.map(board.figureAt);
      return { figure: steps[board.step], steps };
    }
    case 'lesson': {
      const opening = board.steps && numbered(board.steps, board.step);
      return { figure: opening && figureOf(opening.start, opening.annotations) };
    }
    case 'puzzle':
      return puzzleFigure(board.game);
    case 'pack':
      return puzzleFigure(date || !today ? board.game : packPuzzleOn(today, board));
    case 'random':
      return seed ? puzzleFigure(generated(seed, difficulty, kindFor(seed, kind))) : {};
    case 'daily': {
      const wanted = date || today;
      if (!wanted) return {};
      const day = puzzleDateOn(wanted, settings);
      return puzzleFigure(
        generated(dailySeed(day, series), difficulty, kindOn(day, kind, settings)),
      );
    }
  }
}

/** A writer who names a puzzle by its number may draw it before it is out. */
const packPuzzleOn = (day: string, pack: PackBoard): Game | undefined =>
  (pack.step ? numbered(pack.puzzles, pack.step) : openingPuzzle(pack, day))?.start;

const generated = (seed: string, difficulty: Difficulty, kind: Kind): Game =>
  Game.start({ position: toPuzzle(atOnce(generating(seed, difficulty, kind)).position) });

/** A puzzle's picture has the pieces to place under it. */
function puzzleFigure(game?: Game): Figures {
  if (!game) return {};
  const colors = colorsToPlace(game.position, game.colors);
  const figure = figureOf(game, { overlays: colors.map((color) => ({ name: 'hands', color })) });
  const faded = game.position.pieces.filter((move) => !colors.includes(move.color));
  return { figure: { ...figure, faded } };
}
