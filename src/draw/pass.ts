import type { Cell } from '../engine/cells.js';
import type { Color } from '../engine/colors.js';
import { openCorners } from '../engine/contacts.js';
import type { Game } from '../engine/game.js';
import { canMove, legalMoves } from '../engine/legal.js';
import type { Move } from '../engine/move.js';
import { handBits } from '../engine/position.js';
import { centerOf, CROSS, type Shape } from './shapes.js';
import { badges, drawTrial } from './trial.js';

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
