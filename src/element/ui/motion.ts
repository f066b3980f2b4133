/** How pieces move. Each motion only transforms a layer, so the browser runs it off the main thread. */
import { turnPoint } from '../../draw/orientation.js';
import type { Box, Point } from '../../draw/shapes.js';
import type { Color } from '../../engine/colors.js';

export const isMotionWelcome = (): boolean =>
  !matchMedia('(prefers-reduced-motion: reduce)').matches;

/** It is played once, when a drawing first has a motion with this `key`. */
export interface Motion {
  readonly key: unknown;
  play(drawing: SVGElement): void;
}

/** The middles of a piece's squares in a drawing, and that drawing's box. */
interface Drawn {
  readonly squares: readonly Point[];
  readonly box: Box;
}

export const FLIGHT_MS = 480;

const RAISED = 'scale(1.18)';

const middleOf = (points: readonly Point[]): Point => [
  points.reduce((sum, [x]) => sum + x, 0) / points.length,
  points.reduce((sum, [, y]) => sum + y, 0) / points.length,
];

/** How far across and down its drawing the piece's middle is, from 0 to 1. */
function pivotOf({ squares, box: [left, top, width, height] }: Drawn): Point {
  const [x, y] = middleOf(squares);
  return [(x - left) / width, (y - top) / height];
}

function animate(drawing: SVGElement, piece: Drawn, transform: string[], duration: number): void {
  drawing.style.cssText = pivotStyle(piece);
  drawing.animate({ transform }, { duration, easing: 'ease-out' });
}

/** The style that makes a drawing turn and scale about its piece. */
export function pivotStyle(piece: Drawn): string {
  const [across, down] = pivotOf(piece);
  return `transform-origin:${100 * across}% ${100 * down}%`;
}

/** A held piece sinks towards the board. */
export const sinking = (key: unknown, piece: Drawn): Motion => ({
  key,
  play: (drawing) => animate(drawing, piece, [RAISED, 'none'], 160),
});

/** A piece flies in from its colour's hand above the board, and then settles. */
export const arriving = (key: unknown, piece: Drawn, color: Color): Motion => ({
  key,
  play(drawing) {
    const root = drawing.getRootNode() as ParentNode;
    const hand = [...root.querySelectorAll(`.header [part='piece ${color}']`)].at(-1);
    if (!hand || !drawing.parentElement) return;
    const [from, board] = [hand, drawing.parentElement].map((each) => each.getBoundingClientRect());
    const [across, down] = pivotOf(piece);
    const x = (from.x + from.width / 2 - board.x) / board.width - across;
    const y = (from.y + from.height / 2 - board.y) / board.height - down;
    const start = `translate(${100 * x}%,${100 * y}%) scale(0.25)`;
    animate(drawing, piece, [start, `translate(0) ${RAISED}`, 'translate(0) scale(1)'], FLIGHT_MS);
  },
});

/** The ways to lay a piece down, the least movement first: quarter turns, after a flip or none. */
const POSES = [1, -1].flatMap((mirror) => [0, -1, 1, 2].map((turns) => ({ turns, mirror })));

/** The pose from which each of these comes to rest. */
const POSES_BEFORE = { turn: POSES[1], turnBack: POSES[2], flip: POSES[4] };

export type Twist = keyof typeof POSES_BEFORE;

/** A piece goes from the squares where it lay to those where it lies, turning or flipping to suit. */
export const shifting = (key: unknown, piece: Drawn, before: Point[], twist?: Twist): Motion => ({
  key,
  play(drawing) {
    const [[x, y], [oldX, oldY]] = [middleOf(piece.squares), middleOf(before)];
    const matches = ({ turns, mirror }: (typeof POSES)[number]) =>
      piece.squares.every((square) => {
        const [right, down] = turnPoint([mirror * (square[0] - x), square[1] - y], turns);
        return before.some((old) => Math.hypot(oldX + right - old[0], oldY + down - old[1]) < 0.1);
      });
    const { turns, mirror } = twist ? POSES_BEFORE[twist] : (POSES.find(matches) ?? POSES[0]);
    const [, , width, height] = piece.box;
    const shift = `${(100 * (oldX - x)) / width}%,${(100 * (oldY - y)) / height}%`;
    const start = `translate(${shift}) rotate(${90 * turns}deg) scaleX(${mirror})`;
    animate(drawing, piece, [start, 'translate(0) rotate(0deg) scaleX(1)'], 170);
  },
});
