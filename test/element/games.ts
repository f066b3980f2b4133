import { Game } from '../../src/engine/index.js';
import { seededRandom } from '../../src/engine/random.js';

/** A whole game of seeded moves, big pieces first so that it is short. */
export function wholeGame(options, seed = 1) {
  const random = seededRandom(seed);
  let game = Game.start(options);
  while (!game.over) {
    const moves = game.legalMoves();
    const big = moves.filter((move) => move.squares.length === moves.at(-1).squares.length);
    game = game.play(big[random(big.length)]);
  }
  return game;
}

export const emptyBoard = (size) => Array(size).fill('.'.repeat(size)).join('/');

/** Blue has a V3 in the corner, and open corners at a3 and c3. */
export const OPENED = '......./......./......./......./......./.B...../BB.....';
