import assert from 'node:assert/strict';
import { test } from 'node:test';
import { choosing } from '../../src/computer/choose.js';
import { cornerChanges } from '../../src/engine/gains.js';
import { historyOf } from '../../src/engine/game.js';
import { Game } from '../../src/engine/index.js';
import { atOnce } from '../../src/engine/slices.js';

const choose = (game, level, seed = 1) => atOnce(choosing(game, { level, seed, steps: 100 }));
const mean = (numbers) => numbers.reduce((sum, each) => sum + each) / numbers.length;

function playOut(game, levelOf, seed) {
  while (!game.over) game = game.play(choose(game, levelOf(game.player), seed));
  return game;
}

const mediumGames = [1, 2, 3].map((seed) => playOut(Game.start(), () => 'medium', seed));
const openings = mediumGames.flatMap((game) =>
  game.colors.map((color) => game.moves.filter((move) => move.color === color)),
);

test('medium nearly always gets to the middle of the board within four moves', () => {
  const isCentral = (square) => /^[h-m]([89]|1[0-3])$/.test(square);
  const central = openings.filter((moves) =>
    moves.slice(0, 4).some((move) => move.squares.some(isCentral)),
  );
  assert.ok(central.length >= 10, `${central.length} of ${openings.length}`);
});

test('medium plays big pieces first and keeps the single square', () => {
  for (const moves of openings) {
    assert.ok(moves.slice(0, 4).every((move) => move.squares.length === 5));
  }
  const turnOfSingle = (moves) => [...moves.map((move) => move.piece), 'I1'].indexOf('I1');
  assert.ok(mean(openings.map(turnOfSingle)) > 11);
});

test('medium opens and blocks more corners than other moves of the same size would', () => {
  const gains = historyOf(mediumGames[0])
    .slice(13, 37)
    .map(({ previous, lastMove }) => {
      const size = lastMove.squares.length;
      const others = previous.legalMoves().filter((move) => move.squares.length === size);
      const [chosen, ...rest] = [lastMove, ...others.filter((_, index) => index % 8 === 0)]
        .map((move) => cornerChanges(previous, move))
        .map(({ opened, taken }) => [opened.length, taken.flatMap(({ cells }) => cells).length]);
      return chosen.map((count, kind) => count - mean(rest.map((counts) => counts[kind])));
    });
  assert.ok(mean(gains.map(([opens]) => opens)) > 0.3);
  assert.ok(mean(gains.map(([, blocks]) => blocks)) > 0.3);
});

for (const level of ['medium', 'hard']) {
  test(`${level} earns both bonuses when nobody is in the way`, () => {
    const position = `yellow: none/red: none/green: none${`/${'.'.repeat(20)}`.repeat(20)}`;
    for (const seed of [1, 2, 3, 4]) {
      const game = playOut(Game.start({ position, scoring: 'advanced' }), () => level, seed);
      assert.equal(game.scoreOf('blue'), 20, `seed ${seed}`);
    }
  });
}

// Green's single square can take blue's only corner, b2, or yellow's, d2.
const DILEMMA = 'blue: I2/yellow: I2/red: none/green: I1/##G##/#.G.#/#.#.#/B###Y';

test('hard uses the shared colour against the rivals of whoever moves it', () => {
  const start = { players: 3, position: `turn: green/${DILEMMA}` };
  assert.equal(Game.start(start).player, 1);
  assert.equal(String(choose(Game.start(start), 'hard')), 'b2');

  const position = start.position.replace('blue: I2', 'blue: I2 I3');
  const trailing = Game.start({ ...start, position, sharedTurn: 'trailing' });
  assert.equal(trailing.player, 0);
  assert.equal(String(choose(trailing, 'hard')), 'd2');
});

test('hard blocks the opponent and spares its own other colour', () => {
  const position = `turn: green/${DILEMMA}`;
  assert.equal(String(choose(Game.start({ players: 2, position }), 'hard')), 'b2');
  const mirrored = position.replace('B###Y', 'Y###B');
  assert.equal(String(choose(Game.start({ players: 2, position: mirrored }), 'hard')), 'd2');
});

for (const levels of [
  ['medium', 'easy'],
  ['hard', 'medium'],
]) {
  test(`${levels[0]} beats ${levels[1]} in at least three quarters of some Duo games`, () => {
    const wins = [0, 1, 2, 3, 4, 5, 6, 7].filter((round) => {
      const start = Game.start({ variant: 'duo' });
      const { winners } = playOut(start, (player) => levels[(player + round) % 2], round);
      return String(winners) === String(round % 2);
    });
    assert.ok(wins.length >= 6, `${wins.length} of 8`);
  });
}
