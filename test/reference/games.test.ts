import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Game } from '../../src/engine/index.js';

const games = readFileSync(
  new URL('../../../shared/reference/games.jsonl', import.meta.url),
  'utf8',
)
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const digestOf = (moves) =>
  createHash('sha1').update(moves.map(String).sort().join(' ')).digest('hex').slice(0, 8);

test('all 120 reference games replay with every legal-move set, turn and score equal', () => {
  assert.equal(games.length, 120);
  games.forEach(({ options, plies, advanced }, index) => {
    let game = Game.start({ ...options, scoring: 'advanced' });
    plies.forEach(([color, move, count, digest], ply) => {
      const moves = game.legalMoves();
      assert.deepEqual(
        [game.turn, moves.length, digestOf(moves)],
        [color, count, digest],
        `game ${index + 1}, move ${ply + 1}`,
      );
      game = game.play(move);
    });
    assert.ok(game.over, `game ${index + 1} is over`);
    const scores = Object.fromEntries(game.colors.map((color) => [color, game.scoreOf(color)]));
    assert.deepEqual(scores, advanced, `game ${index + 1}`);
  });
});
