import { drawMark } from '../../../draw/marks.js';
import { drawPieces, outline } from '../../../draw/pieces.js';
import { circle, type Paint, type Shape, stampCells } from '../../../draw/shapes.js';
import { cellOf } from '../../../engine/cells.js';
import type { Move } from '../../../engine/move.js';
import type { DeadEnd, Rejection } from '../../../puzzle/steps.js';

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

/** More outlines than this could not be told apart. */
export const MAX_OUTLINED = 3;

/** What shows that a dead end is one: how far a colour can reach, or where a piece would have gone. */
function drawEvidence(deadEnd: DeadEnd): Shape[] {
  if ('reach' in deadEnd) {
    const path = stampCells(circle(0.2), deadEnd.reach.map(cellOf));
    return [
      ...drawSquares(deadEnd.squares),
      { path, fill: deadEnd.color, stroke: 'ink', size: 0.03, part: 'reach' },
    ];
  }
  const all = 'places' in deadEnd ? deadEnd.places : [];
  const areFew = all.length <= MAX_OUTLINED;
  // If a piece has many places, only one of them is drawn.
  const places = areFew ? all : all.slice(0, deadEnd.cause === 'no-room' ? 1 : 0);
  // Each lies a little inside the last, so that places which overlap stay apart.
  const outlines = places.flatMap(({ color, cells }, index): Shape[] => {
    const path = outline(cells, (areFew ? 0.14 : 0.25) + 0.11 * index);
    return [
      { path, stroke: 'ink', size: 0.11 },
      { path, stroke: color, size: 0.06, part: 'lost-place' },
    ];
  });
  return [
    ...(deadEnd.cause === 'no-room' && areFew ? [] : drawSquares(deadEnd.squares)),
    ...outlines,
  ];
}

/** The try with a cross, what it forces with numbers, and where that goes wrong. */
export const drawRejection = ({ move, forces, deadEnd }: Rejection): Shape[] => [
  ...[move, ...forces].flatMap(drawSupposed),
  ...drawEvidence(deadEnd),
  ...drawLabel(move, '×'),
  ...forces.flatMap((forced, index) => drawLabel(forced, String(index + 1))),
];
