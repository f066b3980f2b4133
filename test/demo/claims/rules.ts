/** What the article says of the rules, and the engine's check of it. */
import assert from 'node:assert/strict';
import { PIECES } from '../../../src/engine/index.js';
import { SHAPES } from '../../../src/engine/pieces.js';
import {
  begins,
  cornersOf,
  forbiddenTo,
  gamesAlong,
  movesOf,
  pieceOn,
  waysToFinish,
} from '../facts.js';

const { deepEqual, equal, ok } = assert;

const waysOf = (piece) => SHAPES.filter((shape) => shape.piece === piece).length;

export const RULES = {
  'a board of 20 by 20': ({ opening: { game } }) =>
    deepEqual([game.position.width, game.position.height], [20, 20]),
  'The first four rounds of a game': ({ opening, basic }) => {
    equal(opening.game.moves.length, 16);
    ok(begins(basic.game, opening.game));
  },
  '21 pieces, one of every shape that one to five squares can make. Together they have 89': ({
    pieces,
  }) => deepEqual([PIECES.length, pieces.game.scoreOf('blue')], [21, 89]),
  'L4 can lie in eight ways, and X5 in only one': ({ ways }) =>
    deepEqual(ways.show.match(/[A-Z]\d/g).map(waysOf), [8, 1]),
  'in the order blue, yellow, red, green': ({ opening }) =>
    equal(
      opening.game.moves
        .slice(0, 4)
        .map((move) => move.color)
        .join(),
      'blue,yellow,red,green',
    ),
  'Any free corner will do': ({ first }) =>
    deepEqual(cornersOf(first.game, 'blue'), ['a1', 'a20', 't1', 't20']),
  'This covers a1, the corner': ({ first }) => equal(first.tried.position.colorAt('a1'), 'blue'),
  'This only goes round it': (figures) => equal(figures['first-miss'].refusal, 'no-start-square'),
  'Corner to corner, from b2 to c3': ({ corner }) =>
    ok(pieceOn(corner.game, 'b2') && corner.tried.lastMove.squares.includes('c3')),
  'A good corner does not excuse a shared side': ({ side }) => {
    ok(cornersOf(side.game, 'blue').some((square) => side.trial.includes(square)));
    equal(side.refusal, 'touches-side');
  },
  'Close is not touching': ({ adrift }) => equal(adrift.refusal, 'no-corner'),
  'such as c2, are lost': ({ open }) => ok(forbiddenTo(open.game, 'blue').includes('c2')),
  'such as f4, become your': ({ open }) => equal(open.game.check('f4'), undefined),
  'The old ones still count, so a3 is as good': ({ open }) =>
    equal(open.game.check('a3'), undefined),
  'You may not cover them, and no piece may hang over the edge': ({ gap: { game } }) =>
    deepEqual([game.check('d4').reason, game.check('h1').reason], ['occupied', 'off-board']),
  'From c4 to d5, straight through red’s wall': ({ gap: { game, tried } }) => {
    const [one, another] = ['c5', 'd4'].map((square) => pieceOn(game, square));
    ok(one !== another && one.color === 'red' && another.color === 'red');
    ok(game.position.colorAt('c4') === 'blue' && tried.lastMove.squares.includes('d5'));
  },
  'Blue holds I2, L4, T4 and P5, and all four can go in': (figures) =>
    deepEqual(waysToFinish(figures.try.game, 'blue')[0].sort(), ['I2', 'L4', 'P5', 'T4']),
  'you are out for the rest of the game. The others play on': ({ basic }) => {
    const games = gamesAlong(basic.game.moves);
    const stuck = games.findIndex((game) => !movesOf(game, 'green').length);
    ok(stuck < games.length - 1);
    ok(games.slice(stuck).every((game) => !movesOf(game, 'green').length));
  },
  'There is room for both of blue’s pieces, but not at either of its open corners': ({ pass }) => {
    deepEqual([cornersOf(pass.game, 'blue').length, movesOf(pass.game, 'blue')], [2, []]);
    const room = { O4: 'g4,h4,g5,h5', X5: 'f1,e2,f2,g2,f3' };
    deepEqual(pass.game.position.hand('blue'), Object.keys(room));
    ok(
      Object.values(room)
        .join()
        .split(',')
        .every((square) => !pieceOn(pass.game, square)),
    );
  },
};
