import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Game } from '../../src/engine/index.js';
import { squaresLeft as squaresLeftOf } from '../../src/engine/scoring.js';
import { parseSgf, toSgf } from '../../src/sgf/index.js';
import { isMoveName } from '../../src/sgf/names.js';
import { gameAfter } from '../../src/sgf/step.js';

const read = (file) =>
  readFileSync(new URL(`../../../shared/reference/${file}`, import.meta.url), 'utf8');

const records = read('records.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test('there are reference records', () => assert.ok(records.length >= 8));

for (const { file, squaresLeft } of records) {
  test(`${file} ends its main line as it does in Pentobi`, () => {
    const { game, error } = parseSgf(read(file));
    assert.equal(error, undefined);
    const left = Object.fromEntries(
      game.colors.map((color) => [color, squaresLeftOf(game.position, color)]),
    );
    assert.deepEqual(left, squaresLeft);
  });

  test(`${file} has only legal variations, and keeps them through a round trip`, () => {
    const record = parseSgf(read(file));
    assert.deepEqual(contentOf(parseSgf(toSgf(record))), contentOf(record));
  });
}

test('a game as Pentobi writes it has Pentobi’s scores', () => {
  for (const line of read('games.jsonl').trim().split('\n').slice(0, 12)) {
    const { options, plies, advanced } = JSON.parse(line);
    const played = plies.reduce((game, [, move]) => game.play(move), Game.start(options));
    const { game } = parseSgf(toSgf(played).replace(/XRULES(\[.*?\])+/, ''));
    assert.deepEqual(
      game.colors.map((color) => game.scoreOf(color)),
      Object.values(advanced),
    );
  }
});

/** Every node's move, however it is spelt, and its other properties. */
function contentOf({ root, start }) {
  const pending = [{ node: root, before: start }];
  const content = [];
  for (const { node, before } of pending) {
    const game = gameAfter(node, before);
    if (node !== root) assert.equal(game.moves.length, before.moves.length + 1);
    const others = [...node.properties].filter(([id]) => id !== 'CA' && !isMoveName(id));
    content.push([game.lastMove, others, node.children.length]);
    pending.push(...node.children.map((child) => ({ node: child, before: game })));
  }
  return content;
}
