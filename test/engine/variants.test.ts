import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Game } from '../../src/engine/game.js';
import { FULL_HAND, handOf } from '../../src/engine/pieces.js';
import { VARIANTS } from '../../src/engine/variants.js';

test('a variant’s pieces are the hands that a game starts with', (t) => {
  t.after(() => (VARIANTS.duo.pieces = FULL_HAND));
  VARIANTS.duo.pieces = handOf(['I1', 'I2']);
  const game = Game.start({ variant: 'duo', scoring: 'advanced' });
  assert.deepEqual(game.position.hand('yellow'), ['I1', 'I2']);
  assert.equal(game.play('e10,e11').play('j5').play('f9').scoreOf('blue'), 20);
});
