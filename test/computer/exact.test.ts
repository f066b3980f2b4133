import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { analysing } from '../../src/computer/analyse.js';
import { choosing } from '../../src/computer/choose.js';
import { solvingEnding } from '../../src/computer/exact.js';
import { historyOf } from '../../src/engine/game.js';
import { Game, PIECES } from '../../src/engine/index.js';
import { atOnce } from '../../src/engine/slices.js';
import { anyRules, playAtRandom } from '../engine/random-game.js';
import { isSmall, leadIn, minimax } from './plain-minimax.js';

/** The earliest state of a game that a plain minimax can finish quickly. */
function endingOf(end) {
  let game = end;
  while (game.previous && isSmall(game.previous, 400)) game = game.previous;
  return game;
}

function assertAgrees(game) {
  const { player } = game;
  const leads = new Map(game.legalMoves().map((move) => [move, minimax(game.play(move), player)]));
  const best = Math.max(...(leads.values() as Iterable<number>));

  const { moves: each, exact } = atOnce(analysing(game, { steps: 100_000 }));
  assert.ok(exact);
  assert.deepEqual(new Map(each.map(({ move, lead }) => [move, lead])), leads);

  const { lead, line } = atOnce(solvingEnding(game));
  const end = line.reduce((before, move) => before.play(move), game);
  assert.deepEqual([lead, end.over, leadIn(end, player)], [best, true, best]);

  const worst = each.at(-1);
  const answer = atOnce(solvingEnding(game.play(worst.move), { player }));
  assert.equal(answer.lead, worst.lead);
  if (answer.line.length) {
    assert.equal(minimax(game.play(worst.move).play(answer.line[0]), player), worst.lead);
  }
}

test('the endings of whole games have the leads that a plain minimax gives', () => {
  const check = (rules, seed) => assertAgrees(endingOf(playAtRandom(Game.start(rules), seed)));
  fc.assert(fc.property(anyRules, fc.nat(), check), { seed: 1, numRuns: 25 });
});

test('so have small boards on which colours are yet to start', () => {
  const hand = fc.subarray(PIECES.slice(0, 7), { minLength: 1, maxLength: 2 });
  const check = (rules, hands) => {
    const colors = Game.start(rules).colors;
    const lines = colors.map((color, index) => `${color}: ${hands[index].join(' ')}`);
    const game = Game.start({ ...rules, position: `${lines.join('/')}/..../.#../....` });
    fc.pre(!game.over && isSmall(game, 1500));
    assertAgrees(game);
  };
  const hands = fc.array(hand, { minLength: 4, maxLength: 4 });
  fc.assert(fc.property(anyRules, hands, check), { seed: 2, numRuns: 25 });
});

test('the bonuses count, and the single square is kept for last', () => {
  const position = `yellow: none/red: none/green: none${`/${'.'.repeat(16)}`.repeat(16)}`;
  let game = Game.start({ position, scoring: 'advanced' });
  while (!game.over) game = game.play(atOnce(choosing(game, { seed: 1 })));
  const twoLeft = historyOf(game)[19];
  assert.equal(twoLeft.position.hand('blue').length, 2);
  assert.equal(atOnce(solvingEnding(twoLeft)).lead, 20);
  const leads = atOnce(analysing(twoLeft, { steps: 5000 })).moves.filter(
    ({ move }) => move.piece === 'I1',
  );
  assert.equal(leads[0].lead, 15);
});

test('a finished game has its final lead, and one that is too long has no answer', () => {
  const end = playAtRandom(Game.start({ variant: 'duo' }), 1);
  assert.deepEqual(atOnce(solvingEnding(end, { player: 1 })), { lead: leadIn(end, 1), line: [] });
  assert.equal(atOnce(solvingEnding(Game.start())), undefined);
  assert.equal(atOnce(solvingEnding(historyOf(end).at(-12), { steps: 20 })), undefined);
});
