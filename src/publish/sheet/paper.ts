import { drawCoordinates } from '../../draw/board.js';
import { drawAnnotations, type Figure } from '../../draw/figure.js';
import { wholeBoard } from '../../draw/marks.js';
import { EMBLEMS, outline } from '../../draw/pieces.js';
import {
  type Box,
  boxOf,
  centerOf,
  circle,
  PAINTS,
  type Panel,
  rounded,
  type Shape,
  stampCells,
} from '../../draw/shapes.js';
import { INHERITED, type Paints, shapesMarkup, tag } from '../../draw/svg-markup.js';
import { type Cell, cellsIn } from '../../engine/cells.js';
import type { Color } from '../../engine/colors.js';
import type { Move } from '../../engine/move.js';
import { type Piece, restingShape } from '../../engine/pieces.js';
import { colorsToPlace } from '../../engine/position.js';
import { startsFor } from '../../engine/rules.js';

const PAPER_PAINTS: Paints = {
  ...PAINTS,
  ink: '#000',
  dark: '#000',
  board: '#b4b4b4',
  grid: '#777',
};
const SQUARE = 'm-.5-.5h1v1h-1z';

/** A black edge and black emblems tell it from anything else, so its tint may print as any grey. */
function drawPiece(color: Color, cells: readonly Cell[]): Shape[] {
  const path = outline(cells, 0);
  return [
    { path, fill: 'light' },
    { path, fill: color, opacity: 0.22 },
    { path: stampCells(SQUARE, cells), stroke: 'grid', size: 0.02 },
    { path, stroke: 'ink', size: 0.1 },
    { path: stampCells(EMBLEMS[color], cells), fill: 'ink' },
  ];
}

/** Solid black, to stand out at a small size. */
function drawAnswer({ color, cells }: Move, number: number): Shape[] {
  const middle = cells[cells.length >> 1];
  const others = cells.filter((cell) => cell !== middle);
  return [
    { path: outline(cells, 0), fill: 'light' },
    { path: outline(cells, 0.1), fill: 'ink' },
    { path: stampCells(EMBLEMS[color], others), fill: 'light', opacity: 0.55 },
    { text: String(number), at: centerOf(middle), size: number < 10 ? 0.8 : 0.6, fill: 'light' },
  ];
}

const drawn = (shapes: readonly Shape[]): string => shapesMarkup(shapes, PAPER_PAINTS);

/** With room for the outer half of strokes. */
const withMargin = ([x, y, width, height]: Box): number[] =>
  [x - 0.1, y - 0.1, width + 0.2, height + 0.2].map(rounded);

/** `millimetres` is the side of a square. */
function toScale(box: Box, markup: string, millimetres: number, label: string): string {
  const [x, y, width, height] = withMargin(box);
  return tag(
    'svg',
    {
      viewBox: `${x} ${y} ${width} ${height}`,
      width: `${rounded(width * millimetres)}mm`,
      height: `${rounded(height * millimetres)}mm`,
      role: 'img',
      'aria-label': label,
      ...INHERITED,
    },
    markup,
  );
}

export function cutOut(color: Color, piece: Piece, label: string, millimetres: number): string {
  const { cells, width, height } = restingShape(piece);
  return toScale([0, -height, width, height], drawn(drawPiece(color, cells)), millimetres, label);
}

const PANEL_SQUARE = 3;

export const paperPanel = ({ width, height, shapes, description }: Panel): string =>
  toScale([0, 0, width, height], drawn(shapes), PANEL_SQUARE, description);

interface PaperBoard {
  readonly figure: Figure;
  readonly label: string;
  /** Drawn in place on the whole board, and numbered in order. */
  readonly solution?: readonly Move[];
}

/** Whatever is only in the way is plain grey. A trial is drawn without its verdict. */
export function paperBoard({ figure, label, solution }: PaperBoard, millimetres: number): string {
  const { game, faded = [], trial } = figure;
  const { position, rules } = game;
  const region = solution ? wholeBoard(position) : figure.region;
  const cells = cellsIn(position.width, position.height);
  const taken = [...position.layout.blocked, ...faded.flatMap((move) => move.cells)];
  const starts = colorsToPlace(position, game.colors).flatMap((color) =>
    startsFor(position, color, rules),
  );
  const frame = drawCoordinates(region, !solution);
  const shapes: Shape[] = [
    { path: outline(taken, 0), fill: 'board' },
    { path: stampCells(SQUARE, cells), stroke: 'grid', size: 0.02 },
    { path: outline(cells, 0), stroke: 'ink', size: 0.04 },
    { path: stampCells(circle(0.3), starts), stroke: 'ink', size: 0.08 },
    ...position.pieces.flatMap((move) =>
      faded.includes(move) ? [] : drawPiece(move.color, move.cells),
    ),
    ...(solution?.flatMap((move, index) => drawAnswer(move, index + 1)) ?? [
      ...(trial
        ? drawPiece(trial.color, trial.cells).map((shape) => ({ ...shape, dashed: true }))
        : []),
      ...drawAnnotations(figure),
    ]),
  ];
  // An inner <svg> clips the pieces that a crop cuts through.
  const [x, y, width, height] = withMargin(boxOf(region));
  const clipped = tag(
    'svg',
    { x, y, width, height, viewBox: `${x} ${y} ${width} ${height}` },
    drawn(shapes),
  );
  return toScale(frame.box, clipped + drawn(frame.shapes), millimetres, label);
}
