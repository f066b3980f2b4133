import assert from 'node:assert/strict';
import { test } from 'node:test';
import { reviewGame } from '../../src/computer/index.js';
import { historyOf } from '../../src/engine/game.js';
import { parseSgf, toSgf } from '../../src/sgf/index.js';
import { lineOf, variationsAfter } from '../../src/sgf/line.js';
import { recordOf } from '../../src/sgf/record.js';
import { playedGame } from './games.js';
import { assertStoppable } from './stoppable.js';

const quickly = { effort: 0.03 };
const game = historyOf(playedGame({ variant: 'duo' }, 1, 1))[12];

test('each mistake gets a mark, a comment and a better line that can be played', async () => {
  const record = await reviewGame(game, quickly);
  assert.deepEqual(record.game.moves, game.moves);
  const tree = recordOf(toSgf(record));
  const line = lineOf(tree);
  const marked = [...line.stops.keys()].filter((index) => line.stops[index].mark);
  assert.ok(marked.length >= 2 && marked.length <= 6);
  for (const index of marked) {
    const [, better] = variationsAfter(line.stops[index - 1]).variations;
    assert.match(line.stops[index].comment, /^This loses about \d+ points\./);
    assert.ok(line.stops[index].comment.endsWith(`${better.stop.move.squares.join(' ')}.`));
    assert.equal(lineOf(tree, better.path).error, undefined);
  }
});

test('a writer’s comments, marks and variations stay, and a second review adds nothing', async () => {
  const text =
    '(;GM[Blokus Duo]PB[Zoë];B[e10]C[Small first.]IT[](;W[j5]C[Likewise.])(;W[j5,j6]C[Or so.]))';
  const source = parseSgf(text);
  const once = toSgf(await reviewGame(source, quickly));
  assert.equal(toSgf(source), toSgf(parseSgf(text)));
  assert.match(once, /PB\[Zoë\]/);
  assert.match(once, /B\[e10\]C\[Small first\.\n\nThis loses [^\]]+\]IT\[\](?!BM)/);
  assert.match(once, /W\[j5\]C\[Likewise\.\n\nThis loses [^\]]+\]BM/);
  assert.match(once, /W\[j5,j6\]C\[Or so\.\]/);
  assert.equal(toSgf(await reviewGame(once, quickly)), once);
  assert.equal(toSgf(await reviewGame(once, { effort: 0.1 })), once);
  const translated = once.replaceAll(/This loses.*?Better is (\S+) on/g, 'Besser ist $1 auf');
  assert.notEqual(translated, once);
  assert.equal(toSgf(await reviewGame(translated, quickly)), translated);
});

test('a record with a setup, colours out of turn and an illegal move is reviewed up to that', async () => {
  const text = '(;GM[Blokus Duo]AB[e10];B[f11,f12];B[g13,g14,h13];PL[W];W[j5];W[j5])';
  const record = await reviewGame(text, quickly);
  assert.match(record.error, /cannot be played/);
  assert.match(toSgf(record), /W\[j5\]C\[This loses/);
});

test('a signal stops the review, before or during it', (context) =>
  assertStoppable(context, (signal) => reviewGame(game, { signal })));

test('what cannot be reviewed is refused with the cause', async () => {
  await assert.rejects(reviewGame('e10 j5'), /no game record/);
  await assert.rejects(reviewGame(undefined), /not a game/);
  await assert.rejects(reviewGame(game, { effort: 0 }), /effort cannot be "0"/);
});
