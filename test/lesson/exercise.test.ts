import assert from 'node:assert/strict';
import { test } from 'node:test';
import { atOnce } from '../../src/engine/slices.js';
import { answering, findingRightMove } from '../../src/lesson/exercise.js';
import { parseLesson } from '../../src/lesson/parse.js';

const RACE = 'blue: L4 P5/yellow: V3 V5/B....../B....../BBB..B./...BBB./..YYYB./...Y.YY/.....YY';
const [RIGHT, GREEDY, PUNISHMENT] = ['c1,d1,e1,e2', 'd6,e6,c7,d7,e7', 'a1,b1,c1,a2,a3'];

const stepWith = (lines, position = RACE) =>
  parseLesson(`step: A\nvariant: duo\n${lines}\n${position}`)[0];

function answerTo({ goal, start }, move, game = start) {
  const answer = atOnce(answering(goal, game, game.play(move).lastMove));
  return { ...answer, replies: answer.replies.join(' ') };
}

test('a listed move is right, and another gets the writer’s reply or else the best one', () => {
  const step = stepWith(`done: move ${RIGHT}\nwrong: e6,c7,d7,e7 b1,c1,b2 - No hurry.`);
  assert.deepEqual(answerTo(step, RIGHT), { state: 'met', replies: '' });
  assert.deepEqual(answerTo(step, 'e6,c7,d7,e7'), {
    state: 'missed',
    replies: 'b1,c1,b2',
    fault: { why: 'wrongMove', comment: 'No hurry.' },
  });
  assert.deepEqual(answerTo(step, GREEDY), {
    state: 'missed',
    replies: PUNISHMENT,
    fault: { why: 'wrongMove', comment: '' },
  });
});

test('a move that is not the best is punished, and told by how much', () => {
  const step = stepWith('done: best');
  assert.equal(String(atOnce(findingRightMove(step.goal, step.start))), RIGHT);
  assert.equal(answerTo(step, RIGHT).state, 'met');
  assert.deepEqual(answerTo(step, GREEDY), {
    state: 'missed',
    replies: PUNISHMENT,
    fault: { why: 'worse', loss: 6, exact: true },
  });
});

test('a win is played out against the defence, and is over at the first move that spoils it', () => {
  const step = stepWith('done: win');
  const { state, replies } = answerTo(step, RIGHT);
  assert.equal(state, 'open');
  assert.equal(answerTo(step, GREEDY, step.start.play(RIGHT).play(replies)).state, 'met');
  assert.deepEqual(answerTo(step, GREEDY).fault, { why: 'noWin', lead: -1 });
});

test('a writer’s win that is none is not blamed on the reader', () => {
  const step = stepWith('done: win', RACE.replace('L4 P5', 'L4 P5 X5 I5'));
  assert.deepEqual(answerTo(step, RIGHT).fault, { why: 'unwinnable' });
});

test('a position too large to solve is judged by the estimate, and still answered', () => {
  const step = stepWith('done: best\nmoves: e10,f10,g10,f9,f11 j5,i5,h5,i6,i4', '');
  const { state, replies, fault } = answerTo(step, 'd11');
  assert.deepEqual([state, fault.why, fault.exact], ['missed', 'worse', false]);
  assert.equal(step.start.play('d11').check(replies), undefined);
});
