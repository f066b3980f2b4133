import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Game, PIECES } from '../../src/engine/index.js';
import { SHAPES } from '../../src/engine/pieces.js';
import { seededRandom } from '../../src/engine/random.js';
import * as plain from './plain-rules.js';
import { anyRows, anyRules } from './random-game.js';

const PLAIN_SHAPES = [...plain.SHAPES.values()];

/** A shape near a square that matters, sometimes with a square moved, so that any fault arises. */
function attemptNear([x, y], random) {
  const [left, bottom] = [Math.max(0, x - random(3)), Math.max(0, y - random(3))];
  const { squares } = PLAIN_SHAPES[random(PLAIN_SHAPES.length)];
  const attempt = squares.map(([dx, dy]) => [Math.min(25, left + dx), bottom + dy]);
  if (!random(8)) attempt[0] = [left, bottom + random(7)];
  return attempt;
}

/** Plays one random game in both, and adds the refusals that it met to `reasons`. */
function compare(rules, rows, seed, reasons) {
  const random = seededRandom(seed);
  let game = Game.start({ ...rules, position: rows?.join('/') });
  let state = plain.start(rules, rows);
  for (;;) {
    assert.deepEqual(
      [game.turn, game.over, game.player, game.scores, game.winners],
      [
        state.turn,
        !state.turn,
        plain.playerOf(state),
        plain.scoresOf(state),
        plain.winnersOf(state),
      ],
    );
    for (const color of game.colors) assert.equal(game.scoreOf(color), plain.scoreOf(state, color));
    const legal = state.turn ? [...plain.legalMoves(state)] : [];
    assert.deepEqual(game.legalMoves().map(String).sort(), legal.map(plain.notationOf).sort());

    const move = legal[random(legal.length || 1)];
    for (let tries = 0; tries < 6; tries++) {
      const attempt = attemptNear(move?.[0] ?? [0, 0], random);
      const refusal = plain.refusalOf(state, attempt);
      assert.deepEqual(game.check(attempt.map(plain.nameOf).join()), refusal);
      reasons.add(refusal?.reason ?? 'legal');
    }
    if (!move) break;
    game = game.play(plain.notationOf(move));
    state = plain.play(state, move);
  }
  for (const color of game.passed) assert.ok(plain.legalMoves(state, color).next().done);
}

const EVERY_OUTCOME = [
  'game-over',
  'legal',
  'no-corner',
  'no-start-square',
  'not-a-piece',
  'occupied',
  'off-board',
  'piece-used',
  'touches-side',
];

test('both have 21 pieces that lie in the same 91 ways', () => {
  const squaresOf = ({ cells }) => cells.map((cell) => [cell % 32, cell >> 5]);
  const kinds = SHAPES.map((shape) => plain.SHAPES.get(plain.notationOf(squaresOf(shape))).kind);
  assert.deepEqual([PIECES.length, SHAPES.length, plain.SHAPES.size], [21, 91, 91]);
  assert.equal(new Set(kinds).size, 21);
  assert.equal(new Set(kinds.map((kind, id) => `${kind} ${SHAPES[id].piece}`)).size, 21);
});

for (const [boards, rows, numRuns] of [
  ['standard boards', fc.constant(undefined), 6],
  ['boards of any size with blocked squares', anyRows, 50],
]) {
  test(`whole games on ${boards} agree in moves, refusals, turns, players and scores`, () => {
    const reasons = new Set();
    fc.assert(
      fc.property(anyRules, rows, fc.nat(), (...game) => compare(...game, reasons)),
      { seed: 2, numRuns, endOnFailure: true },
    );
    assert.deepEqual([...reasons].sort(), EVERY_OUTCOME);
  });
}

test('three players share green in the same way under both rules', () => {
  const rows = Array(11).fill('.'.repeat(11));
  for (const sharedTurn of ['rotate', 'trailing']) {
    for (let seed = 0; seed < 8; seed++) compare({ players: 3, sharedTurn }, rows, seed, new Set());
  }
});
