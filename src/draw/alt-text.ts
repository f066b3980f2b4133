import { type Cell, isWithin, squareOf } from '../engine/cells.js';
import { type Color, COLORS } from '../engine/colors.js';
import { forbiddenCells, openCorners } from '../engine/legal.js';
import { handsShown } from './annotations.js';
import type { Figure } from './figure.js';
import { about, type FigureWords, sentences } from './phrases.js';

export const describeHand = (words: FigureWords, { game }: Figure, color: Color): string =>
  about(words, 'hands', color, { pieces: game.position.hand(color).join(' ') || words('nothing') });

/** The text alternative: what lies in the figure's region, and what is marked on it. */
export function describeFigure(words: FigureWords, figure: Figure): string {
  const { game, region, marks, overlays, trial } = figure;
  const { position, rules } = game;
  const isVisible = (cell: Cell) => isWithin(region, cell);
  const named = (cells: readonly Cell[]) =>
    cells.filter(isVisible).map(squareOf).join(' ') || words('nothing');

  const pieces = COLORS.map((color) => {
    const shown = position.pieces
      .filter((move) => move.color === color && move.cells.some(isVisible))
      .map(({ piece, cells }) => words('altPiece', { piece, squares: named(cells) }));
    return shown.length > 0 && about(words, 'altPieces', color, { pieces: shown.join('; ') });
  });
  const { blocked } = position.layout;
  return sentences(
    words('altBoard', { width: position.width, height: position.height }),
    ...pieces,
    blocked.length > 0 && words('altBlocked', { squares: named(blocked) }),
    ...marks.map(({ kind, cells, text = '' }) =>
      words(kind, {
        text,
        squares: named(cells),
        from: squareOf(cells[0]),
        to: squareOf(cells[cells.length - 1]),
      }),
    ),
    ...overlays.map(({ name, color = figure.color }) => {
      if (name !== 'corners' && name !== 'forbidden') return false;
      const cells =
        name === 'corners' ? openCorners(position, color, rules) : forbiddenCells(position, color);
      return about(words, name, color, { squares: named(cells) });
    }),
    ...handsShown(figure).map((color) => describeHand(words, figure, color)),
    trial &&
      about(words, 'altTrial', trial.color, { squares: trial.cells.map(squareOf).join(' ') }),
  );
}
