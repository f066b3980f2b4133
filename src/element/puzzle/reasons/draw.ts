import { drawMark } from '../../../draw/marks.js';
import { drawPieces, outline } from '../../../draw/pieces.js';
import type { Paint, Shape } from '../../../draw/shapes.js';
import { cellOf } from '../../../engine/cells.js';
import type { Move } from '../../../engine/move.js';
import type { Rejection } from '../../../puzzle/steps.js';

export function drawSquares(squares: readonly string[], paint: Paint = 'mark'): Shape[] {
  const path = outline([...new Set(squares)].map(cellOf), 0.08);
  return [
    { path, fill: paint, opacity: 0.2 },
    { path, stroke: paint, size: 0.1, part: 'reason' },
  ];
}

export const drawLabel = ({ cells }: Move, text: string): Shape[] =>
  drawMark({ kind: 'label', cells: [cells[cells.length >> 1]], text });

/** A piece that is only supposed to lie there. */
export const drawSupposed = ({ color, cells }: Move): Shape[] => [
  ...drawPieces(color, cells, 0.7),
  { path: outline(cells, 0.04), stroke: 'ink', size: 0.07, dashed: true, part: 'supposed' },
];

/** The try with a cross, what it forces with numbers, and where that goes wrong. */
export const drawRejection = ({ move, forces, deadEnd }: Rejection): Shape[] => [
  ...[move, ...forces].flatMap(drawSupposed),
  ...drawSquares(deadEnd.squares),
  ...drawLabel(move, '×'),
  ...forces.flatMap((forced, index) => drawLabel(forced, String(index + 1))),
];
