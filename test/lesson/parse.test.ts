import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parseLesson } from '../../src/lesson/parse.js';
import { positionContent } from '../../src/markup/content.js';
import { DEFAULTS } from '../../src/markup/settings.js';

const CLEAN = 'step: Go\ntext: Cover it – “now”.\ndone: cover b2\nblue: I2\n...\n...\nB..';

const summary = ([{ title, text, goal, start }]) => [title, text, goal, `${start.position}`];

for (const [habit, text] of Object.entries({
  'any case, spacing and line ends':
    '\r\n  STEP :\u00a0Go\r\nText: Cover it –\r\ntext: “now”.\r\n\r\nDone: Cover B2\r\nBlue: i2\r\n…\r\n. . .\r\nb..\r\n',
  'wrapped text': CLEAN.replace(' it –', '\n    it –\n'),
  'invisible characters': `\ufeff${CLEAN.replace('done', '\u200bdone').replace('b2', 'b\u200b2')}`,
  'rows on one line': CLEAN.replace('...\n...\n', '... ... '),
})) {
  test(`a lesson with ${habit} reads the same, and keeps its prose as written`, () => {
    assert.deepEqual(summary(parseLesson(text)), summary(parseLesson(CLEAN)));
    assert.equal(parseLesson(text)[0].text, 'Cover it – “now”.');
  });
}

test('moves may be those of a game, or those of the reader’s colour alone', () => {
  const startAfter = (moves) => parseLesson(`step: A\nvariant: duo\nmoves: ${moves}`)[0].start;
  const inTurn = startAfter('e10,f10\n  j5,j6');
  assert.deepEqual([inTurn.position.colorAt('j6'), inTurn.turn], ['yellow', 'blue']);
  assert.deepEqual(inTurn.position.hand('yellow'), []);
  assert.equal(startAfter('e10 f9,f8').position.colorAt('f8'), 'blue');
  assert.throws(() => startAfter('e10 j5 a1,a2'), /Step 1: Move 3: a1,a2/);
});

test('an answer is found among the choices whatever its minus sign', () => {
  const [{ goal }] = parseLesson('step: A\ndone: answer -8\nchoices: 8, −8\n..');
  assert.deepEqual(goal, {
    kind: 'answer',
    choices: ['8', '−8'],
    answer: '−8',
    replies: new Map(),
  });
});

test('a quiz has a reply for a wrong choice, whatever dashes either has', () => {
  const [{ goal }] = parseLesson(`step: A
    done: answer 8
    choices: 8, −2, two-thirds, Two
    wrong: -2 — Count squares - not pieces.
    wrong: Two-thirds - No.
    wrong: two-Nor that.`);
  assert.deepEqual(Object.fromEntries(goal.replies), {
    '−2': 'Count squares - not pieces.',
    'two-thirds': 'No.',
    Two: 'Nor that.',
  });
});

test('an exercise keeps both hands, and reads the writer’s answers to wrong tries', () => {
  const [{ goal, start }] = parseLesson(`step: A
    variant: duo
    moves: e10 j5
    done: move f9,f8 d9,d8
    wrong: d11,d12 i6,i7 — Too far
      north - again.
    wrong:
    wrong: f11,f12`);
  assert.equal(start.position.hand('yellow').length, 20);
  assert.deepEqual(goal.right.map(String), ['f8,f9', 'd8,d9']);
  assert.deepEqual(
    goal.wrong.map(({ move, replies, comment }) => [`${move}`, `${replies}`, comment]),
    [
      ['d11,d12', 'i6,i7', 'Too far north - again.'],
      ['f11,f12', '', ''],
    ],
  );
});

for (const [text, message] of [
  ['...', /Line 1: A lesson begins with "step:"/],
  ['step: A\ndone: lose\n...', /Step 1: done cannot be "lose"\. Use place, cover/],
  ['step: A\n..\nstep: B\ntext: x\n...\n..', /Step 2: Line 6: This row has 2 squares/],
  ['step: A\n../../.', /Step 1: Line 2: This row has 1 squares/],
  ['step: A\nprase: Good.\n...', /Line 2: "prase" is not a label\. Use step, .*praise/],
  ['step: A\ndone: opens many\n...', /opens needs a number, not "many"/],
  ['step: A\ndone: cover z9\n...', /"z9" is off the 3×1 board/],
  ['step: A\ndone: answer 3\nchoices: 1, 2\n...', /choices: must list the answer/],
  ['step: A\ndone: answer 1\nchoices: 1, 2\nwrong: 3 - No.', /begins with one of the choices/],
  ['step: A\ndone: answer 1\nchoices: 1, 2\nwrong: 1 - No.', /"1" is listed as both/],
  ['step: A\nmarks: d1\n...', /"d1" is off the 3×1 board/],
  ['step: A\ndone: move b1\n...', /done: Move 1: b1 cannot be played/],
  ['step: A\ndone: move a1\nwrong: a1\n...', /a1 is listed as both right and wrong/],
  ['step: A\ndone: best\nwrong: a1 Too small\n...', /Put a dash between the moves and your words/],
  ['step: A\ndone: place\nwrong: a1\n...', /wrong: goes with done: move, best, win/],
  ['step: A\ndone: win\nB', /win needs a position with a move left/],
  ['step: A\ndone: win\nscoring: none\n...', /win needs a score/],
  ['step: A\n'.repeat(301), /at most 300 steps/],
  ['x'.repeat(100_001), /at most 100000 characters/],
]) {
  test(`a lesson is refused with ${message}`, () =>
    assert.throws(() => parseLesson(text), message));
}

test('a lesson in another mode is told to add its own', () =>
  assert.throws(() => positionContent(CLEAN, DEFAULTS), /Add mode="lesson"/));
