import { type Bounds, type Cell, columnName } from '../engine/cells.js';
import { type Color, COLORS } from '../engine/colors.js';
import type { Game } from '../engine/game.js';
import { forbiddenCells, openCorners } from '../engine/legal.js';
import type { Move } from '../engine/move.js';
import { startsFor } from '../engine/rules.js';
import { drawMark, type Mark, type Overlay } from './marks.js';
import { turnBox, turnPoint } from './orientation.js';
import { drawMove, drawPieces, joined, outline } from './pieces.js';
import { type Box, boxOf, circle, CROSS, type Point, type Shape, stampCells } from './shapes.js';

const HATCH = 'm-.45.45l.9-.9m-.45 0l-.45.45m.45.45l.45-.45';

const FADED = 0.3;

/**
 * The squares, the start squares of the given colours, and the pieces. Some may be `faded`, and one
 * may be `leftOut`, for a caller that draws it in motion.
 */
export function drawBoard(
  { position, rules }: Game,
  starters: readonly Color[],
  faded: readonly Move[] = [],
  leftOut?: Move,
): Shape[] {
  const { width, height, blocked } = position.layout;
  // The frame runs the other way round from an outline, so the blocked squares are holes in it.
  const path = `M0 0h${width}v${-height}H0z${outline(blocked, 0)}`;
  let lines = '';
  for (let column = 1; column < width; column++) lines += `M${column} 0v${-height}`;
  for (let row = 1; row < height; row++) lines += `M0 ${-row}h${width}`;
  const rings = (rules.corners === 'fixed' ? starters : starters.slice(0, 1)).map(
    (color): Shape => ({
      path: stampCells(circle(0.26), startsFor(position, color, rules)),
      stroke: rules.corners === 'fixed' ? color : 'ink',
      size: 0.11,
      opacity: rules.corners === 'fixed' ? 1 : 0.55,
      part: 'start',
    }),
  );
  const piecesOf = (color: Color, isFaded: boolean) =>
    position.pieces.filter(
      (move) => move.color === color && move !== leftOut && faded.includes(move) === isFaded,
    );
  const drawFaded = ({ color, cells }: Move) => drawPieces(color, cells, FADED);
  return [
    { path, fill: 'board', part: 'squares' },
    { path: lines, stroke: 'grid', size: 0.04, part: 'grid' },
    { path: stampCells(HATCH, blocked), stroke: 'ink', size: 0.05, opacity: 0.3 },
    { path, stroke: 'ink', size: 0.05, opacity: 0.3 },
    ...rings,
    ...COLORS.flatMap((color) => joined(piecesOf(color, true).map(drawFaded))),
    ...COLORS.flatMap((color) => joined(piecesOf(color, false).map(drawMove))),
  ];
}

export const drawLastMove = (cells: readonly Cell[]): Shape[] => [
  { path: outline(cells, 0.13), stroke: 'light', size: 0.07 },
  { path: outline(cells, 0.04), stroke: 'ink', size: 0.1, part: 'last-move' },
];

export const drawCorners = (color: Color, cells: readonly Cell[], part = 'corner'): Shape[] => [
  { path: stampCells(circle(0.33), cells), fill: color, opacity: 0.28 },
  { path: stampCells(circle(0.17), cells), fill: color, stroke: 'ink', size: 0.04, part },
];

/** The overlays that need no trial placement, for `color` unless they name another. */
export function drawOverlays(game: Game, color: Color, overlays: readonly Overlay[]): Shape[] {
  const { position, rules } = game;
  return overlays.flatMap(({ name, color: whose = color }): Shape[] => {
    if (name === 'corners') return drawCorners(whose, openCorners(position, whose, rules));
    if (name === 'numbers') return moveNumbers(game).flatMap(drawMark);
    if (name !== 'forbidden') return [];
    const cells = forbiddenCells(position, whose);
    return [
      { path: outline(cells, 0), fill: whose, opacity: 0.16 },
      { path: stampCells(CROSS, cells), stroke: 'ink', size: 0.06, opacity: 0.5, part: name },
    ];
  });
}

const moveNumbers = (game: Game): Mark[] =>
  game.moves.map(({ cells }, index) => ({
    kind: 'label',
    cells: [cells[cells.length >> 1]],
    text: String(index + 1),
  }));

/** Column letters and row numbers for a region, and the box that holds them and the region. */
export function drawCoordinates(
  region: Bounds,
  shown: boolean,
  turns = 0,
): { shapes: Shape[]; box: Box } {
  const [x, y, width, height] = turnBox(boxOf(region), turns);
  const size = Math.min(0.56, 0.14 + 0.025 * Math.max(width, height));
  const margin = shown ? size * 1.5 : 0;
  const label = (text: string, isBelow: boolean, [across, down]: Point): Shape => ({
    text,
    at: isBelow ? [across, y + height + margin / 2] : [x - margin * 0.55, down],
    size,
    fill: 'ink',
    opacity: 0.72,
    part: 'coordinate',
  });
  const shapes: Shape[] = [];
  for (let column = region.left; shown && column <= region.right; column++) {
    shapes.push(label(columnName(column), turns % 2 === 0, turnPoint([column + 0.5, 0], turns)));
  }
  for (let row = region.bottom; shown && row <= region.top; row++) {
    shapes.push(label(String(row + 1), turns % 2 === 1, turnPoint([0, -row - 0.5], turns)));
  }
  return { shapes, box: [x - margin, y, width + margin, height + margin] };
}
