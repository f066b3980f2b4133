import assert from 'node:assert/strict';
import { test } from 'node:test';
import { historyOf } from '../../src/engine/game.js';
import { COLORS, Game, IllegalMoveError, PIECES } from '../../src/engine/index.js';
import { SHAPES } from '../../src/engine/pieces.js';
import { playAtRandom } from './random-game.js';

const after = (moves, options = {}) =>
  moves.split(' ').reduce((game, move) => game.play(move), Game.start(options));

test('there are 58 first moves for each corner, and 414 for each start square of Duo', () => {
  const count = (options) => Game.start(options).legalMoves().length;
  assert.equal(count({ corners: 'fixed' }), 58);
  assert.equal(count({}), 4 * 58);
  assert.equal(count({ variant: 'duo', corners: 'fixed' }), 414);
  assert.equal(count({ variant: 'duo' }), 2 * 414);
  assert.equal(after('t1').legalMoves().length, 3 * 58);
});

test('the pieces have 30,433 places on the empty board', () => {
  const places = SHAPES.map(({ width, height }) => (21 - width) * (21 - height));
  assert.equal(
    places.reduce((a, b) => a + b),
    30_433,
  );
});

test('a refusal gives the first reason that applies and the squares at fault', () => {
  const game = after('a20,b20 t20 t1 a1');
  for (const [move, reason, squares] of [
    ['red:s2,r2', 'wrong-color', 'r2,s2'],
    ['t5,u5,a1', 'off-board', 'u5'],
    ['a0,a21,a999999999999', 'off-board', 'a0,a21,a999999999999'],
    ['c19,d18', 'not-a-piece', 'd18,c19'],
    ['c19,c19', 'not-a-piece', 'c19,c19'],
    ['c19,d19,e19,f19,g19,h19', 'not-a-piece', 'c19,d19,e19,f19,g19,h19'],
    ['c19,h18', 'not-a-piece', 'h18,c19'],
    ['a20,a19', 'piece-used', 'a19,a20'],
    ['b20,c20,d20', 'occupied', 'b20'],
    ['b19,c19,c20', 'touches-side', 'b19,c20'],
    ['j10', 'no-corner', 'j10'],
  ]) {
    const refusal = { reason, squares: squares.split(',') };
    assert.deepEqual(game.check(move), refusal, move);
    assert.throws(() => game.play(move), IllegalMoveError);
    assert.throws(() => game.play(move), refusal);
  }
  assert.equal(Game.start({ corners: 'fixed' }).check('a1').reason, 'no-start-square');
  assert.equal(after('a1', { position: '.' }).check('a1').reason, 'game-over');
});

test('a move may be written in any order, case and spacing', () => {
  for (const text of ['B20,A20,a19', ' a19, a20 ,b20 ', 'a19 a20 b20', 'Blue : a19;a20;b20,']) {
    const move = Game.start().play(text).lastMove;
    assert.deepEqual([String(move), move.color, move.piece], ['a19,a20,b20', 'blue', 'V3']);
  }
  const copy = JSON.parse(JSON.stringify(after('a20').lastMove));
  assert.deepEqual(copy, { color: 'blue', piece: 'I1', squares: ['a20'] });
  assert.equal(String(Game.start().play(copy).lastMove), 'a20');
});

test('bad notation is named, with what is allowed', () => {
  const game = Game.start();
  assert.throws(() => game.play(`${' '.repeat(1e6)}a20`), /at most 1000 characters/);
  for (const text of ['', 'pass', '20a', 'a20b20', 'aa1', 'a-1', 'blue:', null, 7, {}]) {
    assert.throws(() => game.play(text), { name: 'NotationError', message: /as in a20,b20/ });
  }
  assert.throws(() => game.check('pink:a1'), /"pink" is not a colour. Use blue, yellow, red/);
});

test('a bad option is named, with what is allowed', () => {
  for (const [options, message] of [
    [{ players: 5 }, 'players cannot be "5". Use 4, 3, 2.'],
    [{ scoring: 'hard' }, 'scoring cannot be "hard". Use basic, advanced, none.'],
    [{ variant: 'trigon' }, 'variant cannot be "trigon". Use classic, duo.'],
    [{ corners: true }, 'corners cannot be "true". Use any, fixed.'],
    [{ variant: 'duo', first: 'red' }, 'first cannot be "red". Use blue, yellow.'],
    [{ sharedTurn: '' }, 'sharedTurn cannot be "". Use rotate, trailing.'],
    [{ player: 3 }, /^"player" is no option. Use players, /],
  ]) {
    assert.throws(() => Game.start(options), { name: 'RangeError', message });
  }
  assert.throws(() => Game.start().scoreOf(), /color cannot be "undefined"/);
  for (const position of ['R.', 'turn: red/..', 'red: I1/..']) {
    assert.throws(() => Game.start({ variant: 'duo', position }), /Duo has only .* not red/);
  }
  const { players, scoring } = Game.start({ players: ' 3', scoring: 'Advanced' }).rules;
  assert.deepEqual([players, scoring], [3, 'advanced']);
});

test('a colour that cannot place is skipped, and stays out when the move is handed over', () => {
  const game = after('a3', { position: 'yellow: none/.../.../...', corners: 'fixed' });
  assert.deepEqual([game.turn, game.passed], ['red', ['yellow']]);
  assert.deepEqual(game.withTurn('green').passed, ['yellow']);
});

/** Blue has all its pieces on the board but the single square and the domino. */
function nearlyDone(scoring) {
  const rows = Array.from({ length: 26 }, () => Array(26).fill('.'));
  PIECES.slice(2).forEach((piece, index) => {
    const [left, top] = [(index % 4) * 6, Math.floor(index / 4) * 5];
    const { cells } = SHAPES.find((shape) => shape.piece === piece);
    for (const cell of cells) rows[top + (cell >> 5)][left + (cell % 32)] = 'B';
  });
  const grid = rows.map((row) => row.join('')).join('/');
  return { scoring, position: `yellow: I4 L4/red: none/green: none/${grid}`, players: 2 };
}

test('advanced scoring pays 15 for all pieces, and 5 more for the single square last', () => {
  const place = (game, piece) =>
    game.play(game.legalMoves().findLast((move) => move.piece === piece));
  const scores = (scoring, ...pieces) =>
    pieces.reduce(
      (game, piece) => place(game.withTurn('blue'), piece),
      Game.start(nearlyDone(scoring)),
    ).scores;
  assert.deepEqual(scores('advanced'), [-3, -8]);
  assert.deepEqual(scores('advanced', 'I1'), [-2, -8]);
  assert.deepEqual(scores('advanced', 'I1', 'I2'), [15, -8]);
  assert.deepEqual(scores('advanced', 'I2', 'I1'), [20, -8]);
  assert.deepEqual(scores('basic', 'I2', 'I1'), [0, 8]);
  assert.deepEqual(scores('none', 'I2', 'I1'), []);
});

test('equal players share the win, green wins for none of three, and nobody wins a practice', () => {
  const winners = (options) => after('a2,b2 a1 b1', { position: '../..', ...options }).winners;
  assert.deepEqual(winners({}), [0]);
  assert.deepEqual(winners({ scoring: 'advanced' }), [0]);
  assert.deepEqual(winners({ players: 3, first: 'green' }), [0, 1]);
  assert.deepEqual(winners({ players: 2, first: 'yellow' }), [1]);
  assert.deepEqual(winners({ scoring: 'none' }), []);
  assert.deepEqual(after('a20').winners, []);
});

test('green goes round the three players, or to whoever has most left', () => {
  const greens = (sharedTurn) =>
    historyOf(after('a20,b20 t20 t1 a1 c19 s19,r19 s2,r2,q2 b2,c2', { players: 3, sharedTurn }))
      .filter((game) => game.turn === 'green')
      .map((game) => game.player);
  assert.deepEqual(greens('rotate'), [0, 1]);
  assert.deepEqual(greens('trailing'), [1, 0]);
});

/** Tries to spoil every object and array that can be reached from a value by public names. */
function vandalise(value, seen = new Set()) {
  if (typeof value !== 'object' || !value || seen.has(value)) return;
  seen.add(value);
  const getters = ['colors', 'moves', 'scores', 'winners', 'listed', 'pieces'];
  for (const key of [...Object.keys(value), ...getters]) {
    if (['layout', 'board', 'placed'].includes(key)) continue;
    vandalise(value[key], seen);
    Reflect.set(value, key, null);
  }
  Reflect.set(value, 'length', 0);
}

test('nothing that a game hands out can change it, or any other game', () => {
  for (const variant of ['classic', 'duo']) {
    const play = () => playAtRandom(Game.start({ variant }), 1).previous;
    const describe = (game) =>
      JSON.stringify([
        [game.rules, game.turn, game.passed, game.colors, game.scores, game.moves, COLORS, PIECES],
        [
          game.legalMoves(),
          String(game.position),
          game.position.pieces,
          game.position.hand('blue'),
        ],
      ]);
    const game = play();
    const before = describe(game);
    const [move] = game.legalMoves();
    const handedOut = [game.legalMoves(), game.position.hand('blue'), game.play(move).check(move)];
    vandalise([game, game.play(move), handedOut, COLORS, PIECES]);
    assert.equal(describe(game), before);
    assert.equal(describe(play()), before);
  }
});
