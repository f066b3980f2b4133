/** What the article says of scoring and the other ways to play, and the engine's check of it. */
import assert from 'node:assert/strict';
import { Game } from '../../../src/engine/index.js';
import { cornersOf, gamesAlong } from '../facts.js';

const { deepEqual, equal, ok } = assert;

const piecesOf = (game, color) =>
  game.moves.flatMap((move) => (move.color === color ? move.piece : []));

export const SCORING = {
  'After 73 moves, nobody can place': ({ end, basic, advanced, two, three }) => {
    deepEqual([basic.game.moves.length, basic.game.over], [73, true]);
    for (const { game } of [end, advanced, two, three]) {
      equal(String(game.position), String(basic.game.position));
    }
  },
  'blue and yellow both placed everything, and share the win': ({ basic: { game } }) =>
    deepEqual(
      [game.scores.slice(0, 2), game.winners],
      [
        [0, 0],
        [0, 1],
      ],
    ),
  'Each square left in your hand | −1': ({ basic, advanced }) =>
    equal(advanced.game.scoreOf('red'), -basic.game.scoreOf('red')),
  "Blue ended with I2, and yellow kept the single square for last. So the same game is yellow's alone, by 20 to 15":
    ({ advanced: { game } }) => {
      deepEqual([piecesOf(game, 'blue').at(-1), piecesOf(game, 'yellow').at(-1)], ['I2', 'I1']);
      deepEqual([game.scores.slice(0, 2), game.winners], [[15, 20], [1]]);
    },
  'That bonus comes only on top of the 15': ({ advanced: { game } }) =>
    deepEqual([piecesOf(game, 'red').at(-1), game.scoreOf('red')], ['I1', -18]),
  'blue and red win, by 18 squares to 30': ({ two: { game } }) =>
    deepEqual([game.scores, game.winners], [[18, 30], [0]]),
  'In advanced scoring each colour earns its own bonuses': ({ basic }) => {
    const games = gamesAlong(basic.game.moves, { players: 2, scoring: 'advanced' });
    deepEqual(games.at(-1).scores, [15 - 18, 20 - 30]);
  },
  "Blue's player makes green's first move, yellow's player the second, red's player the third": ({
    basic,
  }) => {
    const turns = gamesAlong(basic.game.moves, { players: 3 }).filter(
      ({ turn }) => turn === 'green',
    );
    deepEqual(
      turns.slice(0, 4).map(({ player }) => player),
      [0, 1, 2, 0],
    );
  },
  'green’s 30 squares are ignored': ({ three: { game } }) =>
    deepEqual([game.scoreOf('green'), game.scores], [30, [0, 0, 18]]),
  'a board of 14 by 14. A first piece covers one of two marked squares, e10 or j5': (figures) => {
    const [start] = gamesAlong([], figures['duo-start'].game.rules);
    deepEqual([start.position.width, cornersOf(start, 'blue')], [14, ['e10', 'j5']]);
  },
  'After one move each, they already want the same square, g8': (figures) => {
    const { game } = figures['duo-start'];
    ok(game.colors.every((color) => cornersOf(game, color).includes('g8')));
  },
  'Tournaments fix them, clockwise from blue at the top left': () => {
    const game = Game.start({ corners: 'fixed' });
    deepEqual(
      game.colors.flatMap((color) => cornersOf(game, color)),
      ['a20', 't20', 't1', 'a1'],
    );
  },
};
