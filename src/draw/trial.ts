import { type Cell, cellOf, CORNER_STEPS, SIDE_STEPS, squareOf } from '../engine/cells.js';
import { checkPlacement, moveCovering, type Refusal } from '../engine/check.js';
import type { Color } from '../engine/colors.js';
import { type CornerChanges, cornerChanges } from '../engine/gains.js';
import type { Game } from '../engine/game.js';
import { canMove, contacts, legalMoves, openCorners } from '../engine/legal.js';
import type { Move } from '../engine/move.js';
import { handBits } from '../engine/position.js';
import { startsFor } from '../engine/rules.js';
import { drawCorners } from './board.js';
import { drawPieces, outline } from './pieces.js';
import {
  between,
  centerOf,
  circle,
  CROSS,
  type Paint,
  type Point,
  type Shape,
  stamp,
} from './shapes.js';

/** A placement that has not been made, with the engine's verdict on it. */
export interface Trial {
  readonly color: Color;
  readonly cells: readonly Cell[];
  readonly refusal?: Refusal;
  /** Present if it is legal and they were asked for. */
  readonly gains?: CornerChanges;
}

export function judge(game: Game, color: Color, cells: readonly Cell[], withGains = false): Trial {
  const { position, rules } = game;
  const refusal = checkPlacement(position, color, cells.map(squareOf), rules);
  if (refusal || !withGains) return { color, cells, refusal };
  return { color, cells, gains: cornerChanges(game, moveCovering(color, cells.map(squareOf))) };
}

const MINUS = 'm-.14 0h.28';
const TICK = 'm-.14 0l.1.11.18-.21';

export const badges = (sign: string, paint: Paint, points: Point[], part: string): Shape[] => [
  { path: stamp(circle(0.3), points), fill: paint, stroke: 'light', size: 0.05, part },
  { path: stamp(sign, points), signs: { figure: sign, points }, stroke: 'light', size: 0.08 },
];

/** The piece, solid if it is legal, with the corners that connect or whatever is at fault. */
export function drawTrial(game: Game, { color, cells, refusal, gains }: Trial): Shape[] {
  const { position, rules } = game;
  const part = refusal ? 'trial illegal' : 'trial legal';
  const piece: Shape[] = [
    ...drawPieces(color, cells, refusal ? 0.5 : 0.9),
    {
      path: outline(cells, 0.04),
      stroke: refusal ? 'ink' : 'good',
      size: refusal ? 0.06 : 0.11,
      dashed: !!refusal,
      part,
    },
  ];
  const touching = (steps: number[]) => contacts(position, color, cells, steps);

  if (!refusal) {
    const starts = startsFor(position, color, rules).filter((cell) => cells.includes(cell));
    const joints = [
      ...touching(CORNER_STEPS).map((pair) => between(...pair)),
      ...starts.map(centerOf),
    ];
    const taken = gains?.taken.flatMap((each) =>
      badges(MINUS, each.color, each.cells.map(centerOf), 'taken'),
    );
    return [
      ...piece,
      ...badges(TICK, 'good', joints, 'joint'),
      ...drawCorners(color, gains?.opened ?? [], 'gained'),
      ...(taken ?? []),
    ].filter((shape) => shape.path);
  }
  if (refusal.reason === 'touches-side') {
    const path = touching(SIDE_STEPS)
      .map(([cell, own]) =>
        stamp(Math.abs(cell - own) > 1 ? 'm-.42 0h.84' : 'm0-.42v.84', [between(cell, own)]),
      )
      .join('');
    return [
      ...piece,
      { path, stroke: 'light', size: 0.32 },
      { path, stroke: 'bad', size: 0.19, part: 'fault' },
    ];
  }
  const blamesSquares = refusal.reason === 'occupied' || refusal.reason === 'off-board';
  const faults = refusal.squares.map((square) => centerOf(cellOf(square)));
  return blamesSquares ? [...piece, ...badges(CROSS, 'bad', faults, 'fault')] : piece;
}

/** Whether a colour must pass. */
export interface Pass {
  readonly color: Color;
  /** Its open corners. Absent if it has no piece to bring to them. */
  readonly corners?: readonly Cell[];
  /** A move that it still has. */
  readonly way?: Move;
}

/** Unless a colour is named, it is the first to be stuck: the mover, or one that was skipped. */
export function judgePass(game: Game, named: Color | undefined, mover: Color): Pass {
  const { position, rules } = game;
  const isStuck = (color: Color) => handBits(position, color) && !canMove(position, color, rules);
  const color = named ?? [mover, ...game.passed].find(isStuck) ?? mover;
  return {
    color,
    corners: handBits(position, color) ? openCorners(position, color, rules) : undefined,
    way: legalMoves(position, color, rules)[0],
  };
}

/** The open corners crossed out, or the piece that still fits. */
export const drawPass = (game: Game, { color, corners = [], way }: Pass): Shape[] =>
  way
    ? drawTrial(game, { color, cells: way.cells })
    : badges(CROSS, 'bad', corners.map(centerOf), 'fault');
