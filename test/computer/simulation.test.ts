import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { Mobility } from '../../src/computer/mobility.js';
import { Simulation } from '../../src/computer/simulation.js';
import { COLORS, Game } from '../../src/engine/index.js';
import { legalMoves } from '../../src/engine/legal.js';
import { seededRandom } from '../../src/engine/random.js';
import { playAtRandom } from '../engine/random-game.js';
import { games } from './games.js';

function assertSame(simulation, game) {
  const { scoreboard } = simulation;
  assert.equal(simulation.skipPasses(), !game.over);
  const count = simulation.listMoves(scoreboard.color);
  assert.deepEqual(
    simulation.listed.slice(0, count).sort(),
    Int32Array.from(game.legalMoves(), (move) => move.placement).sort(),
  );
  const sign = game.rules.scoring === 'advanced' ? 1 : -1;
  game.colors.forEach((color, index) => {
    assert.ok(scoreboard.points[index] === sign * game.scoreOf(color), `${color}'s points`);
  });
  if (game.over) return;
  assert.equal(COLORS[scoreboard.color], game.turn);
  assert.equal(scoreboard.player, game.player);
}

function followToTheEnd(start, seed) {
  const random = seededRandom(seed);
  const simulation = new Simulation(start);
  for (let game = start; ;) {
    assertSame(simulation, game);
    if (game.over) break;
    const legal = game.legalMoves();
    const move = legal[random(legal.length)];
    simulation.play(simulation.scoreboard.color, move.placement);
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

test('mobility counts the legal moves that cover each square', () => {
  const check = (game) => {
    const mobility = new Mobility(new Simulation(game));
    mobility.update();
    const covers = mobility.covers.slice(0, 4 * 32 * game.position.height);
    const expected = new Int32Array(covers.length);
    game.colors.forEach((color, index) => {
      const cells = legalMoves(game.position, color, game.rules).flatMap((move) => move.cells);
      for (const cell of cells) expected[cell * 4 + index]++;
    });
    assert.deepEqual(covers, expected);
  };
  fc.assert(fc.property(games, check), { seed: 2, numRuns: 30 });
});
