import assert from 'node:assert/strict';
import { test } from 'node:test';
import { hindranceTo } from '../../src/lesson/judge.js';
import { parseLesson } from '../../src/lesson/parse.js';

const BOARD = '....R/...../...../...../B....';

for (const [done, hands, expected] of [
  ['turn', 'blue: I2'],
  ['turn', 'blue: none', 'no piece is in hand'],
  ['place', 'blue: I5', 'no piece fits'],
  ['pass', 'blue: I5'],
  ['place 2', 'blue: I2 I3'],
  ['place 3', 'blue: I2 I3', 'too few pieces are in hand'],
  ['all I2', 'blue: I2 I3'],
  ['all L4', 'blue: I2 I3', 'L4 is not in hand'],
  ['cover a2 b2', 'blue: I2'],
  ['cover a2 e5', 'blue: I2', 'no piece in hand may cover a2 or e5'],
  ['cover a2', 'blue: I2/red: I5 I4'],
  ['touch red', 'blue: I2'],
  ['touch green', 'blue: I2', 'green is not on the board'],
  ['touch green', 'blue: I2/green: I2'],
  ['touch blue', 'blue: I2', 'blue may not lie beside itself'],
]) {
  test(`"${done}" with ${hands} ${expected ? `cannot be done: ${expected}` : 'may be done'}`, () => {
    const [{ goal, start }] = parseLesson(`step: A\ndone: ${done}\n${hands}/${BOARD}`);
    assert.equal(hindranceTo(goal, start), expected);
  });
}
