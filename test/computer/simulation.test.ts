import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Simulation } from '../../src/computer/simulation.js';
import { Survey } from '../../src/computer/survey.js';
import { COLORS, Game } from '../../src/engine/index.js';
import { legalMoves } from '../../src/engine/legal.js';
import { seededRandom } from '../../src/engine/random.js';
import { playAtRandom } from '../engine/random-game.js';
import { games } from './games.js';

function assertSame(simulation, game) {
  assert.equal(simulation.skipPasses(), !game.over);
  const count = simulation.movesOf(simulation.color);
  assert.deepEqual(
    simulation.found.slice(0, count).sort(),
    Int32Array.from(game.legalMoves(), (move) => move.placement).sort(),
  );
  const sign = game.rules.scoring === 'advanced' ? 1 : -1;
  game.colors.forEach((color, index) => {
    assert.ok(simulation.points[index] === sign * game.scoreOf(color), `${color}'s points`);
  });
  if (game.over) return;
  assert.equal(COLORS[simulation.color], game.turn);
  assert.equal(simulation.player, game.player);
}

function followToTheEnd(start, seed) {
  const random = seededRandom(seed);
  const simulation = new Simulation(start);
  for (let game = start; ;) {
    assertSame(simulation, game);
    if (game.over) break;
    const legal = game.legalMoves();
    const move = legal[random(legal.length)];
    simulation.play(simulation.color, move.placement);
    game = game.play(move);
  }
  simulation.rewind();
  assertSame(simulation, start);
}

test('a simulation has the engine’s moves, turns and scores, and rewinds, in every set-up', () => {
  fc.assert(fc.property(games, fc.nat(), followToTheEnd), { seed: 1, numRuns: 80 });
});

for (const sharedTurn of ['rotate', 'trailing']) {
  test(`the shared colour goes to the engine’s player under "${sharedTurn}"`, () => {
    for (let moves = 0; moves < 16; moves += 3) {
      followToTheEnd(playAtRandom(Game.start({ players: 3, sharedTurn }), moves, moves), moves);
    }
  });
}

test('a survey counts the legal moves that cover each square', () => {
  const check = (game) => {
    const survey = new Survey(new Simulation(game));
    survey.update();
    const expected = new Int32Array(survey.reach.length);
    game.colors.forEach((color, index) => {
      const cells = legalMoves(game.position, color, game.rules).flatMap((move) => move.cells);
      for (const cell of cells) expected[cell * 4 + index]++;
    });
    assert.deepEqual(survey.reach, expected);
  };
  fc.assert(fc.property(games, check), { seed: 2, numRuns: 30 });
});
