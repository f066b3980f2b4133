import { type Cell, isWithin, squareOf } from '../engine/cells.js';
import { type Color, COLORS } from '../engine/colors.js';
import { forbiddenCells, openCorners } from '../engine/contacts.js';
import type { CornerChanges } from '../engine/gains.js';
import type { Values } from '../locales/registry.js';
import { type Figure, handsShown } from './figure.js';
import { capitalized, type FigureWords, sentences, type Translate } from './phrases.js';
import type { Trial } from './trial.js';

/** A sentence about a colour, which may well begin with the colour's name. */
export const about = <Key>(
  words: Translate<Key>,
  key: NoInfer<Key>,
  color: Color,
  values?: Values<NoInfer<Key>>,
): string => capitalized(words(key, { color, ...values }));

export function describeGains(words: FigureWords, { opened, taken }: CornerChanges): string {
  const blocks = taken.map(({ color, cells }) => ({
    key: 'blocks' as const,
    color,
    count: cells.length,
  }));
  return words('gains', { effects: [{ key: 'opens', count: opened.length }, ...blocks] });
}

export const describeTrial = (words: FigureWords, { color, refusal, gains }: Trial): string =>
  sentences(about(words, refusal?.reason ?? 'legal', color), gains && describeGains(words, gains));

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
