/** What the article says of strategy, and the engine's check of it. */
import assert from 'node:assert/strict';
import {
  begins,
  changesIn,
  cornersOf,
  gamesAlong,
  isWithin,
  movesOf,
  waysToFinish,
} from '../facts.js';

const { deepEqual, equal, ok } = assert;

export const STRATEGY = {
  'three long pieces took every colour into the central 8 by 8': ({ middle, basic }) => {
    ok(begins(basic.game, middle.game));
    const thirds = middle.game.moves.slice(8);
    equal(thirds.length, 4);
    ok(thirds.every(({ squares }) => squares.some((square) => isWithin(square, 'g7', 'n14'))));
  },
  'every piece so far has five squares': ({ middle }) =>
    ok(middle.game.moves.every(({ squares }) => squares.length === 5)),
  'A compact piece opens four corners': ({ compact }) =>
    equal(changesIn(compact.tried).opened.length, 4),
  'of the same size opens six': ({ compact, spiky }) => {
    equal(spiky.tried.scoreOf('blue'), compact.tried.scoreOf('blue'));
    equal(changesIn(spiky.tried).opened.length, 6);
  },
  "covers two of red's four, d4 and f4": ({ block }) =>
    deepEqual(
      [cornersOf(block.game, 'red').length, changesIn(block.tried).taken],
      [4, ['d4', 'f4']],
    ),
  'red can still come south through g5': ({ block }) =>
    equal(block.tried.withTurn('red').check('g5,g4,g3'), undefined),
  'With I5, L5 or T5 in hand, exactly one move covers three': (figures) => {
    const { game, done } = figures['block-three'];
    const leavesOne = (move) => cornersOf(game.play(move), 'red').length <= 1;
    deepEqual([game.position.hand('blue'), cornersOf(game, 'red').length], [['I5', 'L5', 'T5'], 4]);
    deepEqual(
      game
        .legalMoves()
        .filter(leavesOne)
        .map((move) => `move ${move}`),
      [done],
    );
  },
  'Blue holds P5 and I2. Both fit, but only if the big one goes first': ({ order: { game } }) => {
    deepEqual([...new Set(waysToFinish(game, 'blue').map(String))], ['P5,I2']);
    ok(movesOf(game, 'blue').some(({ piece }) => piece === 'I2'));
  },
  'Blue’s only move is the single square at 1, and then either of the other pieces fits': ({
    single: { game },
  }) => {
    deepEqual(movesOf(game, 'blue').map(String), ['c3']);
    const next = movesOf(game.play('c3'), 'blue').map(({ piece }) => piece);
    deepEqual([...new Set(next)], ['L4', 'O4']);
  },
  "At move 3, blue covers three of yellow's corners with one piece. At move 9 it opens a single corner, b4":
    ({ game: { game } }) => {
      const games = gamesAlong(game.moves, game.rules);
      deepEqual([changesIn(games[3]).taken.length, changesIn(games[9]).opened], [3, ['b4']]);
      ok(games[13].lastMove.squares.includes('b4'));
    },
  'blue has 28 squares left and yellow 37': ({ game: { game, step } }) =>
    deepEqual([game.moves.length, game.scores, step], [26, [28, 37], 'end']),
};
