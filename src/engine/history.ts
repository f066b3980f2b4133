import type { Move } from './move.js';
import type { Position } from './position.js';
import { colorsOf, type Rules, sharedPlayerOf } from './rules.js';
import { squaresLeft } from './scoring.js';

/** What this file reads of a `Game`, which imports it. */
interface GameState {
  readonly rules: Rules;
  readonly position: Position;
  readonly previous: GameState | undefined;
  readonly lastMove: Move | undefined;
}

/** Every state of a game, from its start to this one. */
export function historyOf<State extends { readonly previous: State | undefined }>(
  game: State,
): State[] {
  const games = [];
  for (let each: State | undefined = game; each; each = each.previous) games.push(each);
  return games.reverse();
}

/** Of three players, the one to whom green's next move would go now. */
export function sharedPlayerIn(game: GameState): number {
  const left = (player: number) => squaresLeft(game.position, colorsOf(game.rules)[player]);
  return sharedPlayerOf(game.rules, nextToShare(game), left);
}

/**
 * The player whom green's rotation reaches, before it is taken modulo 3. Green pieces that were
 * set up count as moves in the rotation, as they do in Pentobi.
 */
export function nextToShare(game: GameState): number {
  for (let after = game; after.previous; after = after.previous) {
    if (after.lastMove?.color === 'green') return sharedPlayerIn(after.previous) + 1;
  }
  return game.position.pieces.filter((move) => move.color === 'green').length;
}
