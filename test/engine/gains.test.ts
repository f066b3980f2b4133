import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cornerChanges } from '../../src/engine/gains.js';
import { Game } from '../../src/engine/index.js';

function explain(options, notation) {
  const game = Game.start(options);
  const { opened, taken } = cornerChanges(game, game.play(notation).lastMove);
  return {
    opens: opened.length,
    blocks: taken.map(({ color, cells }) => block(color, cells.length)),
  };
}

// Yellow's open corners are b2 and d2, red's are b2 and b4, and green's are d2 and d4.
const GRID = '...../...../R...G/...../B.Y..';
const MOVE = 'b2,c2,d2';
const block = (color, count) => ({ color, count });

test('a first piece opens the corners that lie on the board', () => {
  assert.deepEqual(explain({}, 'a1,a2,b2'), { opens: 2, blocks: [] });
});

test('a corner that was open before is not counted again', () => {
  // The move's free corners are a3, d1 and d3, and the piece at e4 had opened d3.
  const position = '...BB/....B/...../...../B....';
  assert.equal(explain({ position }, 'b2,c2').opens, 2);
});

test('blocks are counted for each opponent', () => {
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
