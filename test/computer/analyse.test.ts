import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { analysing } from '../../src/computer/analyse.js';
import { analyse } from '../../src/computer/index.js';
import { historyOf } from '../../src/engine/game.js';
import { Game } from '../../src/engine/index.js';
import { atOnce } from '../../src/engine/slices.js';
import { playAtRandom } from '../engine/random-game.js';
import { games } from './games.js';
import { assertStoppable } from './stoppable.js';

const duo = Game.start({ variant: 'duo' });
const end = playAtRandom(duo, 1);
const midgame = historyOf(end)[8];

test('every legal move is listed once, the best first, in every set-up', () => {
  const check = (game, steps) => {
    const { moves } = atOnce(analysing(game, { steps }));
    const leads = moves.map(({ lead }) => lead);
    assert.deepEqual(
      moves.map(({ move }) => `${move}`).sort(),
      game.legalMoves().map(String).sort(),
    );
    assert.ok(leads.every((lead, at) => Number.isFinite(lead) && !(lead < leads[at + 1])));
  };
  fc.assert(fc.property(games, fc.integer({ min: 1, max: 200 }), check), { seed: 1, numRuns: 20 });
});

test('an opening is estimated, an ending is exact, and a finished game has no moves', async () => {
  assert.equal((await analyse(midgame, { steps: 200 })).exact, false);
  assert.equal((await analyse(historyOf(end).at(-6), { steps: 5000 })).exact, true);
  assert.deepEqual(await analyse(end), { moves: [], exact: true });
});

test('the lead is that of the player on turn, under every scoring', async () => {
  for (const scoring of ['basic', 'advanced', 'none'] as const) {
    const start = Game.start({
      variant: 'duo',
      scoring,
      position: `yellow: I1 I2${'/......'.repeat(6)}`,
    });
    const { moves } = await analyse(start, { steps: 300 });
    const reply = await analyse(start.play(moves[0].move), { steps: 300 });
    assert.ok(moves[0].lead < -50 && reply.moves[0].lead > 50, 'blue has no room for its pieces');
  }
});

test('opening with the single square is rated far below the best', async () => {
  const { moves } = await analyse(duo, { steps: 500 });
  assert.equal(moves[0].move.squares.length, 5);
  assert.ok(moves.find(({ move }) => move.piece === 'I1').lead < moves[0].lead - 3);
});

test('with steps in place of a time, the answer repeats', async () => {
  assert.deepEqual(await analyse(midgame, { steps: 300 }), await analyse(midgame, { steps: 300 }));
});

test('a signal stops it, before or during the search', (context) =>
  assertStoppable(context, (signal) => analyse(midgame, { timeMs: 20_000, signal })));

test('bad options are refused with their cause', async () => {
  await assert.rejects(analyse(duo, { steps: 0 }), /steps cannot be "0"/);
  await assert.rejects(analyse(duo, 500 as never), /options cannot be "500"/);
});
