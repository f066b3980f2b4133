import assert from 'node:assert/strict';
import { test } from 'node:test';
import { explainMove } from '../../src/computer/explain.js';
import { Game } from '../../src/engine/index.js';

function explain(options, notation) {
  const game = Game.start(options);
  return explainMove(game, game.play(notation).lastMove);
}

// Yellow's open corners are b2 and d2, red's are b2 and b4, and green's are d2 and d4.
const GRID = '...../...../R...G/...../B.Y..';
const MOVE = 'b2,c2,d2';
const block = (color, count) => ({ color, count });

test('a first piece opens the corners that lie on the board', () => {
  assert.deepEqual(explain({}, 'a1,a2,b2'), { opens: 2, blocks: [], size: 3 });
});

test('a corner that was open before is not counted again', () => {
  // The move's free corners are a3, d1 and d3, and the piece at e4 had opened d3.
  const position = '...BB/....B/...../...../B....';
  assert.equal(explain({ position }, 'b2,c2').opens, 2);
});

test('blocks are counted for each opponent, the most first', () => {
  assert.deepEqual(explain({ position: GRID }, MOVE).blocks, [
    block('yellow', 2),
    block('red', 1),
    block('green', 1),
  ]);
});

test('a player’s other colour and the shared colour are no opponents', () => {
  const blocked = (players) =>
    explain({ position: GRID, players }, MOVE).blocks.map(({ color }) => color);
  assert.deepEqual(blocked(2), ['yellow', 'green']);
  assert.deepEqual(blocked(3), ['yellow', 'red']);
});

test('a colour that cannot move any more is not said to be blocked', () => {
  const { blocks } = explain({ position: `yellow: none/${GRID}` }, MOVE);
  assert.deepEqual(blocks, [block('red', 1), block('green', 1)]);
});
