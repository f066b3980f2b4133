import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { adoptGame } from '../../src/engine/adopt.js';
import { moveCovering } from '../../src/engine/check.js';
import { Game } from '../../src/engine/index.js';
import { canMove } from '../../src/engine/legal.js';
import { toPosition } from '../../src/engine/parse-position.js';
import { withPiece } from '../../src/engine/position.js';
import { foreignGame, foreignMove, foreignPosition } from './foreign.js';
import { anyRows, anyRules, playAtRandom } from './random-game.js';

const describe = (game) => [
  [game.rules, game.moves, game.turn, game.player, game.passed, game.scores, game.winners],
  [String(game.position), game.legalMoves().map(String)],
];

test('any game of another build is adopted whole', () => {
  const hands = fc.constantFrom(
    '',
    'blue: all/',
    'blue: none/',
    'blue: I1 V3 L4 F X/yellow: none/',
  );
  fc.assert(
    fc.property(anyRules, hands, anyRows, fc.nat(), (rules, hands, rows, seed) => {
      const start = Game.start({ ...rules, position: hands + rows.join('/') });
      const begun = playAtRandom(start, seed, seed % 7);
      const handedOver = canMove(begun.position, 'blue', begun.rules)
        ? begun.withTurn('blue')
        : begun;
      const game = playAtRandom(handedOver, seed, 9);
      const adopted = adoptGame(foreignGame(game));
      assert.ok(adopted instanceof Game);
      assert.deepEqual(describe(adopted), describe(game));
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('another build’s position starts a game, even if its pieces touch, and its move is played', () => {
  const touching = withPiece(toPosition('.../B..'), moveCovering('blue', ['b1', 'c1']));
  const game = Game.start({ position: foreignPosition(touching) });
  assert.deepEqual(game.position.pieces.map(String), ['a1', 'b1,c1']);
  const [move] = Game.start().legalMoves();
  assert.equal(Game.start().play(foreignMove(move)).lastMove, move);
});

test('what is no game or position is named', () => {
  assert.throws(() => adoptGame('a20'), /"a20" is not a game/);
  assert.throws(() => toPosition({}), /is neither a position nor position text/);
  assert.equal(String(toPosition(Game.start({ position: '..' }))), 'turn: blue\n..');
});
