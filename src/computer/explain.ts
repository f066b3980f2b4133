import type { Color } from '../engine/colors.js';
import { openCorners } from '../engine/contacts.js';
import type { Game } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import { ownerOf } from '../engine/rules.js';

/** Plain facts about a move, from which to word a reason for it. */
export interface Explanation {
  /** The open corners that the colour has after the move and did not have before. */
  readonly opens: number;
  /** The opponents' open corners that it covers, the most first. The shared colour is no opponent. */
  readonly blocks: { readonly color: Color; readonly count: number }[];
  /** The squares in the piece. */
  readonly size: number;
}

/** Explains a legal move in the game before it is played. */
export function explainMove(game: Game, move: Move): Explanation {
  const { position, rules, player } = game;
  const { cells } = move;
  const before = (color: Color) => openCorners(position, color, rules);
  const had = before(move.color);
  const has = openCorners(position.with(move), move.color, rules);
  const blocks = game.colors
    .filter((color) => (ownerOf(rules, color) ?? player) !== player && game.movesOf(color).length)
    .map((color) => ({ color, count: before(color).filter((cell) => cells.includes(cell)).length }))
    .filter(({ count }) => count)
    .sort((a, b) => b.count - a.count);
  return { opens: has.filter((cell) => !had.includes(cell)).length, blocks, size: cells.length };
}
