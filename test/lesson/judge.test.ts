import assert from 'node:assert/strict';
import { test } from 'node:test';
import { cellOf } from '../../src/engine/cells.js';
import { playOn } from '../../src/engine/play-on.js';
import { judgeMove } from '../../src/lesson/judge.js';
import { parseLesson } from '../../src/lesson/parse.js';

const BOARD = 'blue: I2 I3 X5/....R/...../...../...../B....';
const cells = [cellOf('c3')];

for (const [done, moves, state, shortfall] of [
  ['place 2', 'b2,b3', 'open'],
  ['place 2', 'b2,b3 c4,d4,e4', 'met'],
  ['all', 'b2,b3 c4,d4,e4', 'missed', { why: 'noRoom', pieces: ['X5'] }],
  ['all I2', 'b2,b3', 'missed', { why: 'notLast', piece: 'I2' }],
  ['cover c3', 'b2,b3', 'missed', { why: 'cannotCover', cells }],
  ['cover d3', 'b2,c2', 'open', { why: 'notCovered', cells: [cellOf('d3')] }],
  ['cover d2', 'b2,c2,d2', 'met'],
  ['touch red', 'b2,b3', 'open', { why: 'notTouched', color: 'red' }],
  ['touch red', 'b2,b3 c4,d4,e4', 'met'],
  ['opens 3', 'b2,b3', 'met'],
  ['opens 4', 'b2,b3', 'missed', { why: 'tooFewOpened', count: 3, wanted: 4 }],
  ['blocks', 'b2,b3', 'missed', { why: 'tooFewBlocked', count: 0, wanted: 1 }],
]) {
  test(`${moves} leaves "${done}" ${state}`, () => {
    const [{ goal, start }] = parseLesson(`step: A\ndone: ${done}\n${BOARD}`);
    const { previous, lastMove } = playOn(start, moves);
    assert.deepEqual(judgeMove(goal, previous, lastMove), {
      state,
      ...(shortfall && { shortfall }),
    });
  });
}
