import type { Game } from './game.js';
import { sharedPlayerOf } from './rules.js';
import { squaresLeft } from './scoring.js';

/** Every state of a game, from its start to this one. */
export function historyOf(game: Game): Game[] {
  const games = [];
  for (let each: Game | undefined = game; each; each = each.previous) games.push(each);
  return games.reverse();
}

/** Of three players, the one to whom green's next move would go now. */
export function sharedPlayerIn(game: Game): number {
  const left = (player: number) => squaresLeft(game.position, game.colors[player]);
  return sharedPlayerOf(game.rules, nextToShare(game), left);
}

/**
 * The number after that of whoever last moved green. Green pieces that were set up count as moves
 * in rotation, as they do in Pentobi.
 */
export function nextToShare(game: Game): number {
  for (let after = game; after.previous; after = after.previous) {
    if (after.lastMove?.color === 'green') return sharedPlayerIn(after.previous) + 1;
  }
  return game.position.pieces.filter((move) => move.color === 'green').length;
}
