import type { Cell } from './cells.js';
import type { Color } from './colors.js';
import type { Game } from './game.js';
import { openCorners } from './legal.js';
import type { Move } from './move.js';
import { placedBits, withPiece } from './position.js';
import { ownerOf } from './rules.js';

/** What a move does to the open corners on the board. */
export interface CornerChanges {
  /** The mover's new open corners. */
  readonly opened: readonly Cell[];
  /** Opponents' open corners that the piece covers. The shared colour is nobody's opponent. */
  readonly taken: readonly { readonly color: Color; readonly cells: readonly Cell[] }[];
}

export function cornerChanges(game: Game, move: Move): CornerChanges {
  const { position, rules } = game;
  const mover = ownerOf(rules, move.color) ?? game.player;
  const before = openCorners(position, move.color, rules);
  const after = openCorners(withPiece(position, move), move.color, rules);
  const taken = game.colors
    .filter((color) => (ownerOf(rules, color) ?? mover) !== mover)
    .filter((color) => placedBits(position, color))
    .map((color) => ({
      color,
      cells: openCorners(position, color, rules).filter((cell) => move.cells.includes(cell)),
    }));
  return {
    opened: after.filter((cell) => !before.includes(cell)),
    taken: taken.filter(({ cells }) => cells.length),
  };
}
