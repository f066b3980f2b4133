export { IllegalMoveError, type Reason, type Refusal } from './check.js';
export { type Color, COLORS } from './colors.js';
export { NotationError, PositionError } from './errors.js';
export { Game, type GameOptions } from './game.js';
export type { Move } from './move.js';
export { parsePosition } from './parse-position.js';
export { type Piece, PIECES } from './pieces.js';
export type { Position } from './position.js';
export type { Rules } from './rules.js';
