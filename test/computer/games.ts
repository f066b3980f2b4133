import fc from 'fast-check';
import { choosing } from '../../src/computer/choose.js';
import { Game, PIECES } from '../../src/engine/index.js';
import { seededRandom } from '../../src/engine/random.js';
import { atOnce } from '../../src/engine/slices.js';
import { playAtRandom } from '../engine/random-game.js';

const rules = fc.record({
  players: fc.constantFrom(2, 3, 4),
  variant: fc.constantFrom('classic', 'classic', 'duo'),
  scoring: fc.constantFrom('basic', 'advanced', 'none'),
  corners: fc.constantFrom('any', 'fixed'),
  sharedTurn: fc.constantFrom('rotate', 'trailing'),
  first: fc.constantFrom('blue', 'yellow'),
});

const side = fc.oneof(fc.integer({ min: 1, max: 26 }), fc.constant(26));

/** A board of any size with holes in it, and a listed hand. */
const position = fc
  .tuple(side, side, fc.nat(), fc.subarray([...PIECES]))
  .map(([width, height, seed, hand]) => {
    const random = seededRandom(seed);
    const row = () => Array.from({ length: width }, () => (random(12) ? '.' : '#')).join('');
    return [`blue: ${hand.join(' ') || 'none'}`, ...Array.from({ length: height }, row)].join('\n');
  });

/** The start of a game in any set-up. */
export const starts = fc
  .tuple(rules, fc.option(position, { nil: undefined, freq: 2 }))
  .map(([rules, position]) => Game.start({ ...rules, position }));

/** A game in any set-up, at any stage but the end. */
export const games = fc
  .tuple(starts, fc.nat(60), fc.nat())
  .map(([start, moves, seed]) => playAtRandom(start, seed, moves))
  .map((game) => (game.over ? game.previous : game))
  .filter(Boolean);

/** A whole game of one level against itself. */
export function playedGame(rules, level, seed) {
  let game = Game.start(rules);
  while (!game.over) game = game.play(atOnce(choosing(game, { level, seed })));
  return game;
}
