import { type Figure, figureOf } from '../draw/figure.js';
import type { Look } from '../draw/figure-svg.js';
import { readLook, type SvgOptions } from '../draw/render-svg.js';
import { historyOf } from '../engine/game.js';
import { atOnce } from '../engine/slices.js';
import { FIGURES } from '../locales/all.js';
import { findLanguage } from '../locales/registry.js';
import { type Described, numbered } from '../markup/board.js';
import { describeBoard, type DescribedBoard } from '../markup/describe.js';
import { openingPuzzle } from '../markup/puzzle.js';
import type { Settings } from '../markup/settings.js';
import { kindFor, puzzleDateOn } from '../puzzle/schedule.js';
import { dailyOn, generated, puzzleFigure, type Solvable } from './puzzles.js';

interface Figures {
  /** Absent if that is only known in the reader's browser, as today's puzzle is. */
  readonly figure?: Figure;
  /** The figure at each step of a game, from its start. */
  readonly steps?: readonly Figure[];
  /** The puzzle that the figure shows, with the title or date that it has in a pack or a daily. */
  readonly puzzle?: Solvable & { readonly title?: string; readonly date?: string };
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
  const { date, seed, difficulty, kind } = settings;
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
      return showing({ start: board.game, solution: board.solution });
    case 'pack':
      if (date || !today) return showing(board.puzzles.find(({ start }) => start === board.game));
      // A writer who names a puzzle by its number may draw it before it is out.
      return showing(
        board.step ? numbered(board.puzzles, board.step) : openingPuzzle(board, today),
      );
    case 'random':
      return seed ? showing(atOnce(generated(seed, difficulty, kindFor(seed, kind)))) : {};
    case 'daily': {
      const wanted = date || today;
      if (!wanted) return {};
      const day = puzzleDateOn(wanted, settings);
      return showing({ ...atOnce(dailyOn(day, settings)), date: day });
    }
  }
}

const showing = (puzzle: Figures['puzzle']): Figures =>
  puzzle ? { puzzle, figure: puzzleFigure(puzzle.start) } : {};

/** How a still looks as an image file, whether the command or the editor makes it. */
export const lookOf = (
  { caption, names, steps }: Still,
  { noCoordinates, orientation }: Settings,
  { lang = '', ...options }: Pick<SvgOptions, 'lang' | 'theme' | 'width'>,
): Look => ({
  ...readLook({
    ...options,
    lang: findLanguage(lang, [FIGURES]).lang,
    caption,
    names,
    coordinates: !noCoordinates,
  }),
  orientation: orientation ?? undefined,
  end: steps?.at(-1)?.game,
});
