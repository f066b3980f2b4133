import fc from 'fast-check';
import { seededRandom } from '../../src/engine/random.js';

/** Plays on at random, to the end or for so many moves. */
export function playAtRandom(game, seed, moves = Infinity) {
  const random = seededRandom(seed);
  for (; moves > 0 && !game.over; moves--) {
    const legal = game.legalMoves();
    game = game.play(legal[random(legal.length)]);
  }
  return game;
}

export const anyRules = fc
  .record({
    players: fc.constantFrom(4, 3, 2),
    scoring: fc.constantFrom('basic', 'advanced', 'none'),
    variant: fc.constantFrom('classic', 'classic', 'duo'),
    corners: fc.constantFrom('any', 'fixed'),
    first: fc.constantFrom('blue', 'yellow', 'red', 'green'),
    sharedTurn: fc.constantFrom('rotate', 'trailing'),
  })
  .filter(({ variant, first }) => variant === 'classic' || ['blue', 'yellow'].includes(first));

/** The rows of an empty board of any size, with up to a fifth of its squares blocked. */
export const anyRows = fc.integer().map((seed) => {
  const random = seededRandom(seed);
  const [width, height] = [0, 1].map(() => (random(6) ? 1 + random(13) : 26));
  const percent = random(3) * 10;
  const square = () => (random(100) < percent ? '#' : '.');
  return Array.from({ length: height }, () => Array.from({ length: width }, square).join(''));
});
