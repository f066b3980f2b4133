import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { COLOR_FEATURES, ColorFeatures } from '../../src/computer/color-features.js';
import { Evaluator } from '../../src/computer/evaluator.js';
import { FeatureList } from '../../src/computer/network.js';
import { Mobility } from '../../src/computer/mobility.js';
import { Simulation } from '../../src/computer/simulation.js';
import { ENCODER } from '../../src/computer/weights/evaluator.js';
import { historyOf } from '../../src/engine/game.js';
import { Game } from '../../src/engine/index.js';
import { games, playedGame } from './games.js';

const mobilityOf = (game) => new Mobility(new Simulation(game));
const forecastOf = (game) => new Evaluator(mobilityOf(game)).forecast();

test('a colour has as many features as the encoder reads', (context) => {
  const add = context.mock.method(FeatureList.prototype, 'add');
  const mobility = mobilityOf(Game.start());
  mobility.update();
  new ColorFeatures(mobility).of(0);
  assert.deepEqual([add.mock.callCount(), ENCODER.sizes[0]], [COLOR_FEATURES, COLOR_FEATURES]);
});

test('every player has a lead and a chance to win, in every set-up', () => {
  const check = (game) => {
    const forecast = forecastOf(game);
    for (let player = 0; player < game.rules.players; player++) {
      assert.ok(Number.isFinite(forecast.leadOf(player)));
      assert.ok(forecast.chanceOf(player) >= 0 && forecast.chanceOf(player) <= 1);
    }
  };
  fc.assert(fc.property(games, check), { seed: 1, numRuns: 60 });
});

test('a mirrored position has the same forecast', () => {
  const game = historyOf(playedGame({ variant: 'duo' }, 4, 1))[14];
  const [plain, mirrored] = [(row) => row, (row) => [...row].reverse().join('')].map((change) => {
    const position = String(game.position).replace(/^[.A-Za-z]{14}$/gm, change);
    return { position, lead: forecastOf(Game.start({ variant: 'duo', position })).leadOf(0) };
  });
  assert.notEqual(plain.position, mirrored.position);
  assert.ok(Math.abs(plain.lead - mirrored.lead) < 1e-9);
});

test('a player who wastes two turns on small pieces is expected to lose', () => {
  const moves = ['e10', 'j5,j6,i6,i7,h7', 'f11,f12', 'g8,f8,f9,f7,e7'];
  const forecast = forecastOf(
    moves.reduce((game, move) => game.play(move), Game.start({ variant: 'duo' })),
  );
  assert.ok(forecast.leadOf(0) < -5 && forecast.chanceOf(0) < 0.2);
});
