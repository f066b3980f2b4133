import { type Cell, columnOf, ROW, rowOf } from '../engine/cells.js';
import type { Color } from '../engine/colors.js';
import type { Move } from '../engine/move.js';
import { type Piece, restingShape } from '../engine/pieces.js';
import { centerOf, circle, type Point, rounded, type Shape, stamp } from './shapes.js';

/** Every square carries its colour's emblem, so that hue is never the only cue. */
export const EMBLEMS: Record<Color, string> = {
  blue: circle(0.17),
  yellow: 'm0-.2l.21.36h-.42z',
  red: 'm0-.23l.23.23-.23.23-.23-.23z',
  green: 'm-.07-.21h.14v.14h.14v.14h-.14v.14h-.14v-.14h-.14v-.14h.14z',
};

const FACE = 'm-.36-.36h.72v.72h-.72z';

/** Up, right, down and left. */
const STEPS = [ROW, 1, -ROW, -1];

/** The edge around some cells, drawn `inset` inside them and moved by `shift`. */
export function outline(cells: readonly Cell[], inset: number, shift: Point = [0, 0]): string {
  const inside = new Set(cells);
  const walked = new Set<number>();
  const half = 0.5 - inset;
  const xOf = (cell: Cell, by: number) => rounded(columnOf(cell) + 0.5 + shift[0] + by);
  const yOf = (cell: Cell, by: number) => rounded(shift[1] - rowOf(cell) - 0.5 + by);

  // Walks clockwise along the open sides, with `side` pointing outwards, drawing up to each bend.
  const loopFrom = (cell: Cell, side: number) => {
    let path = '';
    while (!inside.has(cell + STEPS[side]) && !walked.has(cell * 4 + side)) {
      walked.add(cell * 4 + side);
      path ||= `M${xOf(cell, 0)} ${yOf(cell, side ? half : -half)}`;
      const ahead = (side + 1) % 4;
      const next = cell + STEPS[ahead];
      const turnsRight = !inside.has(next);
      const turnsLeft = !turnsRight && inside.has(next + STEPS[side]);
      const by = (side < 2 ? 1 : -1) * (turnsRight ? half : 1 - half);
      if (turnsRight || turnsLeft) path += side % 2 ? `V${yOf(cell, by)}` : `H${xOf(cell, by)}`;
      if (turnsRight) {
        side = ahead;
      } else if (turnsLeft) {
        cell = next + STEPS[side];
        side = (side + 3) % 4;
      } else {
        cell = next;
      }
    }
    return path && `${path}z`;
  };
  return cells.map((cell) => loopFrom(cell, 0) + loopFrom(cell, 2)).join('');
}

/** Squares of one colour, in four layers. Those that share a side are one piece. */
export function drawPieces(
  color: Color,
  cells: readonly Cell[],
  opacity = 1,
  shift: Point = [0, 0],
): Shape[] {
  if (!cells.length) return [];
  const path = outline(cells, 0.07, shift);
  const centers = cells.map(centerOf).map(([x, y]): Point => [x + shift[0], y + shift[1]]);
  const emblem = color === 'yellow' ? 'dark' : 'light';
  return [
    {
      path,
      fill: color,
      stroke: color,
      size: 0.08,
      opacity: 0.94 * opacity,
      part: `piece ${color}`,
    },
    { path, stroke: 'dark', size: 0.08, opacity: 0.24 * opacity },
    { path: stamp(FACE, centers), fill: 'light', opacity: 0.2 * opacity },
    {
      path: stamp(EMBLEMS[color], centers),
      fill: emblem,
      opacity: (emblem === 'dark' ? 0.36 : 0.62) * opacity,
    },
  ];
}

/** Pieces that look alike, as one shape for each of their layers. */
export const joined = (pieces: readonly (readonly Shape[])[]): Shape[] =>
  (pieces[0] ?? []).map((shape, layer) => ({
    ...shape,
    path: pieces.map((shapes) => shapes[layer].path).join(''),
  }));

/** A board is drawn again after every move, with all but one of its pieces as they were. */
const drawnMoves = new WeakMap<Move, Shape[]>();

export function drawMove(move: Move): Shape[] {
  const shapes = drawnMoves.get(move) ?? drawPieces(move.color, move.cells);
  drawnMoves.set(move, shapes);
  return shapes;
}

/** By piece and place. A hand is drawn again after every move, with most pieces where they were. */
const silhouettes: Record<string, string> = {};

/** A hand in small: plain silhouettes set in rows no wider than `width`, below y = 0. */
export function drawHand(color: Color, pieces: readonly Piece[], width: number) {
  let [x, top, rowHeight, path] = [0, 0, 0, ''];
  for (const shape of pieces.map(restingShape)) {
    if (x + shape.width > width) [x, top, rowHeight] = [0, top + rowHeight + 0.7, 0];
    path += silhouettes[`${shape.piece} ${x} ${top}`] ??= outline(shape.cells, 0, [
      x,
      top + shape.height,
    ]);
    x += shape.width + 0.7;
    rowHeight = Math.max(rowHeight, shape.height);
  }
  const shape: Shape = { path, fill: color, part: `piece ${color}` };
  return { shape, height: top + rowHeight };
}
