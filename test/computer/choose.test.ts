import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { choosing, LEVELS } from '../../src/computer/choose.js';
import { chooseMove } from '../../src/computer/index.js';
import { Game } from '../../src/engine/index.js';
import { legalMoves } from '../../src/engine/legal.js';
import { finish } from '../engine/finish.js';
import { playAtRandom } from '../engine/random-game.js';
import { games, starts } from './games.js';

const midgame = playAtRandom(Game.start({ variant: 'duo' }), 1, 6);

for (const level of LEVELS) {
  test(`${level} makes a legal move in every set-up`, () => {
    const check = (game, seed) => {
      assert.equal(game.check(finish(choosing(game, { level, seed, steps: 40 }))), undefined);
    };
    fc.assert(fc.property(games, fc.nat(), check), { seed: 3, numRuns: 60 });
  });

  test(`${level} repeats its choice for a seed, and varies it between seeds`, async () => {
    const choices = async () => {
      const seeds = [1, 2, 3, 4, 5, 'six'];
      const game = Game.start({ variant: 'duo' });
      const moves = seeds.map((seed) => chooseMove(game, { level, seed, steps: 200 }));
      return (await Promise.all(moves)).map(String);
    };
    const first = await choices();
    assert.deepEqual(await choices(), first);
    assert.ok(new Set(first).size > 1);
  });
}

test('the levels together play every set-up to its end', () => {
  const check = (game, seed) => {
    for (let turn = 0; !game.over; turn++) {
      const level = LEVELS[turn % 3];
      game = game.play(finish(choosing(game, { level, seed, steps: 10 })));
    }
    assert.ok(game.colors.every((color) => !legalMoves(game.position, color, game.rules).length));
  };
  fc.assert(fc.property(starts, fc.nat(), check), { seed: 4, numRuns: 12 });
});

test('searches that take turns do not disturb each other', () => {
  const options = { level: 'hard', seed: 1, steps: 300 };
  const other = choosing(playAtRandom(Game.start(), 1, 9), { level: 'hard', timeMs: 600_000 });
  const work = choosing(midgame, options);
  let step;
  while (!(step = work.next()).done) other.next();
  assert.equal(String(step.value), String(finish(choosing(midgame, options))));
});

test('thinking time does not run while the work is paused', (context) => {
  let now = 0;
  context.mock.method(performance, 'now', () => (now += 0.25));
  const slicesWith = (pause) => {
    const work = choosing(midgame, { level: 'hard', seed: 1, timeMs: 60 });
    let slices = 0;
    for (; !work.next().done; now += pause) slices++;
    return slices;
  };
  slicesWith(0);
  const unpaused = slicesWith(0);
  assert.ok(unpaused > 20 && unpaused < 60, `${unpaused} slices`);
  assert.equal(slicesWith(10_000), unpaused);
});

test('a forced move is made without thinking', () => {
  const game = Game.start({ position: 'blue: I1/../..', corners: 'fixed' });
  const work = choosing(game, { level: 'hard', timeMs: 600_000 });
  finish(choosing(game));
  const steps = [1, 2, 3].map(() => work.next());
  assert.equal(String(steps.find((step) => step.done).value), 'a2');
});

test('a signal stops the search, before or during it', async () => {
  const options = { level: 'hard', timeMs: 600_000 };
  const reason = new Error('Changed my mind.');
  await assert.rejects(
    chooseMove(midgame, { ...options, signal: AbortSignal.abort(reason) }),
    reason,
  );
  const controller = new AbortController();
  const move = chooseMove(midgame, { ...options, signal: controller.signal });
  controller.abort(reason);
  await assert.rejects(move, reason);
});

test('a bad option is refused with its value and what is allowed', async () => {
  for (const [options, message] of [
    [{ level: 'expert' }, 'level cannot be "expert". Use medium, easy, hard.'],
    [{ timeMs: 0 }, 'timeMs cannot be "0". Use a number from 1 to 600000.'],
    [{ timeMs: 'soon' }, 'timeMs cannot be "soon". Use a number from 1 to 600000.'],
    [{ timeMs: Infinity }, 'timeMs cannot be "Infinity". Use a number from 1 to 600000.'],
    [{ steps: NaN }, 'steps cannot be "NaN". Use a number from 1 to 10000000.'],
  ]) {
    await assert.rejects(chooseMove(midgame, options), { name: 'RangeError', message });
  }
});

test('a level is read whatever its case, and is medium unless given', async () => {
  const moves = [undefined, ' Medium '].map((level) => chooseMove(midgame, { level, seed: 1 }));
  const [first, second] = await Promise.all(moves);
  assert.deepEqual(first, second);
});

test('a finished game is refused', async () => {
  await assert.rejects(chooseMove(playAtRandom(midgame, 1)), {
    name: 'RangeError',
    message: /is over/,
  });
});
