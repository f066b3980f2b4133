import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { choosing } from '../../src/computer/choose.js';
import { chooseMove } from '../../src/computer/index.js';
import { LEVEL_NUMBERS } from '../../src/computer/levels.js';
import { Search } from '../../src/computer/search.js';
import { Game } from '../../src/engine/index.js';
import { legalMoves } from '../../src/engine/legal.js';
import { atOnce } from '../../src/engine/slices.js';
import { playAtRandom } from '../engine/random-game.js';
import { games, starts } from './games.js';
import { assertStoppable } from './stoppable.js';

const midgame = playAtRandom(Game.start({ variant: 'duo' }), 1, 6);

for (const level of [1, 'medium', 8] as const) {
  test(`level ${level} makes a legal move in every set-up`, () => {
    const check = (game, seed) => {
      assert.equal(game.check(atOnce(choosing(game, { level, seed, steps: 40 }))), undefined);
    };
    fc.assert(fc.property(games, fc.nat(), check), { seed: 3, numRuns: 30 });
  });

  test(`level ${level} repeats its choice for a seed, and varies it between seeds`, async () => {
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
      const level = LEVEL_NUMBERS[turn % 8];
      game = game.play(atOnce(choosing(game, { level, seed, steps: 10 })));
    }
    assert.ok(game.colors.every((color) => !legalMoves(game.position, color, game.rules).length));
  };
  fc.assert(fc.property(starts, fc.nat(), check), { seed: 4, numRuns: 8 });
});

test('searches that take turns do not disturb each other', () => {
  const options = { level: 'hard', seed: 1, steps: 300 };
  const other = choosing(playAtRandom(Game.start(), 1, 9), { level: 'hard', timeMs: 600_000 });
  const work = choosing(midgame, options);
  let step;
  while (!(step = work.next()).done) other.next();
  assert.equal(String(step.value), String(atOnce(choosing(midgame, options))));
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
  atOnce(choosing(game));
  const steps = [1, 2, 3].map(() => work.next());
  assert.equal(String(steps.find((step) => step.done).value), 'a2');
});

test('a signal stops the search, before or during it', (context) =>
  assertStoppable(context, (signal) => chooseMove(midgame, { level: 8, timeMs: 20_000, signal })));

test('a level is a number of steps, so it plays alike on a fast and a slow machine', (context) => {
  let [now, tick] = [0, 0];
  context.mock.method(performance, 'now', () => (now += tick));
  const moves = [0.001, 1].map((each) => {
    tick = each;
    return atOnce(choosing(midgame, { level: 6, seed: 1 }));
  });
  assert.equal(moves[0], moves[1]);
});

test('the top level goes on from its last search', (context) => {
  const firstVisits = [];
  const { step } = Search.prototype;
  const seen = new Set();
  context.mock.method(Search.prototype, 'step', function () {
    if (!seen.has(this)) firstVisits.push(this.root.visits);
    seen.add(this);
    step.call(this);
  });
  let now = 0;
  context.mock.method(performance, 'now', () => (now += 1));
  const options = { level: 8, seed: 1, timeMs: 300 } as const;
  const next = midgame.play(atOnce(choosing(midgame, options)));
  atOnce(choosing(next, options));
  atOnce(choosing(next, options));
  assert.deepEqual(firstVisits.map(Boolean), [false, true, false]);
});

test('a bad option is refused with its value and what is allowed', async () => {
  for (const [options, message] of [
    [
      { level: 'expert' },
      'level cannot be "expert". Use medium, easy, hard, 1, 2, 3, 4, 5, 6, 7, 8.',
    ],
    [9, 'level cannot be "9". Use medium, easy, hard, 1, 2, 3, 4, 5, 6, 7, 8.'],
    [{ timeMs: 0 }, 'timeMs cannot be "0". Use a number from 1 to 600000.'],
    [{ timeMs: 'soon' }, 'timeMs cannot be "soon". Use a number from 1 to 600000.'],
    [{ timeMs: Infinity }, 'timeMs cannot be "Infinity". Use a number from 1 to 600000.'],
    [{ steps: NaN }, 'steps cannot be "NaN". Use a number from 1 to 10000000.'],
  ]) {
    await assert.rejects(chooseMove(midgame, options), { name: 'RangeError', message });
  }
});

test('a level is read as a name, a number or its text, and is medium unless given', async () => {
  const choices = (level) =>
    Promise.all([1, 2, 3].map((seed) => chooseMove(midgame, { level, seed })));
  assert.deepEqual(await choices(undefined), await choices(' Medium '));
  assert.deepEqual(await choices('4'), await choices(4));
  assert.notDeepEqual(await choices(1), await choices(4));
});

test('a level alone stands for the options', async (context) => {
  const { mock } = context.mock.method(Search.prototype, 'step');
  await chooseMove(midgame, 'easy');
  await chooseMove(midgame, null);
  assert.equal(mock.callCount(), 0);
  await chooseMove(midgame, 5);
  assert.ok(mock.callCount() > 0);
  await assert.rejects(chooseMove(midgame, 'expert' as never), /level cannot be "expert"/);
});

test('what is no game is refused', () =>
  assert.rejects(chooseMove('duo' as never), { name: 'TypeError', message: /not a game/ }));

test('a finished game is refused', async () => {
  await assert.rejects(chooseMove(playAtRandom(midgame, 1)), {
    name: 'RangeError',
    message: /is over/,
  });
});
