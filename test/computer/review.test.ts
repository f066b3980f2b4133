import assert from 'node:assert/strict';
import { test } from 'node:test';
import { analysing } from '../../src/computer/analyse.js';
import { choosing } from '../../src/computer/choose.js';
import { gradingMove } from '../../src/computer/grade.js';
import { reviewing } from '../../src/computer/review.js';
import { historyOf } from '../../src/engine/game.js';
import { Game } from '../../src/engine/index.js';
import { playOn } from '../../src/engine/play-on.js';
import { atOnce } from '../../src/engine/slices.js';
import { playAtRandom } from '../engine/random-game.js';
import { playedGame } from './games.js';
import { leadIn } from './plain-minimax.js';

const duo = Game.start({ variant: 'duo' });

/** A sound game, but for blue's third move, which is the single square. */
function spoiltGame() {
  let game = duo;
  while (!game.over) {
    const move = atOnce(choosing(game, { level: 5, seed: 1 }));
    game = game.play(game.moves.length === 4 ? game.legalMoves()[0] : move);
  }
  return game;
}

const games = historyOf(spoiltGame());
const reports = [];
const review = atOnce(reviewing(games, { effort: 0.1, onProgress: (each) => reports.push(each) }));

test('the leads come in one by one, and end with the final ones', () => {
  assert.deepEqual(
    reports.slice(0, games.length).map(({ leads }) => leads.length),
    games.map((_, index) => index + 1),
  );
  assert.ok(reports.every(({ progress }, at) => !(progress < reports[at - 1]?.progress)));
  assert.equal(reports.at(-1), review);
  assert.equal(review.progress, 1);
  assert.deepEqual(review.leads.at(-1), [leadIn(games.at(-1), 0), leadIn(games.at(-1), 1)]);
});

test('a bad move is marked, with a better one and lines that can be played', () => {
  const mistake = review.mistakes.find(({ index }) => index === 5);
  assert.deepEqual([mistake.player, mistake.tried.move.piece], [0, 'I1']);
  assert.ok(mistake.loss >= 4 && review.mistakes.length <= 6);
  for (const { before, index, tried, best } of review.mistakes) {
    assert.equal(tried.move, games[index].lastMove);
    for (const { move, replies } of [tried, best]) {
      replies.reduce((game, reply) => game.play(reply), before.play(move));
    }
  }
});

test('a mark’s loss is the drop on the graph, and no missed move is marked twice', () => {
  const others = [1, 2].map((seed) =>
    atOnce(reviewing(historyOf(playedGame({ variant: 'duo' }, 1, seed)), { effort: 0.03 })),
  );
  for (const { mistakes, leads } of [...reports, ...others]) {
    for (const { index, player, loss } of mistakes) {
      assert.ok(Math.abs(leads[index - 1][player] - leads[index][player] - loss) < 0.05);
    }
    assert.equal(new Set(mistakes.map(({ best }) => best.move)).size, mistakes.length);
  }
});

test('accuracy is the mean of what each move kept', () => {
  const position = 'blue: V3 L4 P5/yellow: I2 T4 O4/B...../....../....../....../.....Y';
  const end = playOn(
    Game.start({ variant: 'duo', position }),
    'b3,c3,d3,b4,c4 e2,e3 e4,d5,e5 b1,c1,d1,c2',
  );
  const { mistakes, accuracies } = atOnce(reviewing(historyOf(end)));
  assert.deepEqual(
    [mistakes.map(({ loss }) => loss), accuracies],
    [
      [3, 4],
      [80, 85],
    ],
  );
});

test('trying again accepts the better move and not the mistake', () => {
  const { before, tried, best } = review.mistakes.find(({ index }) => index === 5);
  const grade = (move) => atOnce(gradingMove(before, move, { best: best.move, steps: 900 }));
  assert.deepEqual([grade(String(best.move)).isGood, grade(tried.move).isGood], [true, false]);
});

test('in an ending, a move is good if it loses at most a point and not the game', () => {
  const game = historyOf(playAtRandom(duo, 3)).at(-5);
  const { moves } = atOnce(analysing(game, { steps: 100_000 }));
  const verdicts = moves.map(({ move, lead }) => {
    const { exact, loss, isGood } = atOnce(gradingMove(game, move));
    assert.deepEqual([exact, loss], [true, moves[0].lead - lead]);
    assert.equal(isGood, loss <= 1 && Math.sign(lead) === Math.sign(moves[0].lead));
    return isGood;
  });
  assert.equal(new Set(verdicts).size, 2);
});

test('three and four players each get a lead, and a game without moves no mistakes', () => {
  for (const players of [3, 4] as const) {
    const end = playedGame({ players }, 2, 1);
    const { leads, mistakes } = atOnce(reviewing(historyOf(end), { effort: 0.01 }));
    assert.ok(leads.every((each) => each.length === players && each.every(Number.isFinite)));
    assert.deepEqual(
      leads.at(-1),
      end.scores.map((_, player) => leadIn(end, player)),
    );
    assert.ok(mistakes.length && mistakes.every(({ before, player }) => before.player === player));
  }
  assert.deepEqual(atOnce(reviewing([duo], { effort: 0.01 })).mistakes, []);
});
