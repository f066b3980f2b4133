import assert from 'node:assert/strict';
import { test } from 'node:test';
import { lessonWarnings, parseLesson } from '../../src/lesson/parse.js';
import { packWarnings } from '../../src/puzzle/pack.js';

const warningsOf = (lines) => {
  const text = `step: A\n${lines}\n.../B..`;
  return lessonWarnings(text, parseLesson(text));
};
const slip = (line, label) =>
  `Line ${line} is read as text. Did you mean "${label}:", with a colon?`;

test('a label without its colon is named, where it would pass for prose', () => {
  assert.deepEqual(warningsOf('text: Cover it.\r\n\r\n  done cover b2'), [slip(4, 'done')]);
  assert.deepEqual(warningsOf('praise: Good!\nblue o4 L4'), [slip(3, 'blue')]);
  assert.deepEqual(packWarnings('puzzle: A\ntext: Easy.\ndate 2027-01-31\nblue: I1/.'), [
    slip(3, 'date'),
  ]);
});

test('prose that only wraps is left alone', () => {
  for (const lines of [
    'text: When you are\ndone go on.',
    'text: Look.\nMoves are few.',
    'text: look.\nblue is next.',
    'text: Look.\ndone : place',
  ]) {
    assert.deepEqual(warningsOf(lines), [], lines);
  }
});

test('choices are named unless the step is a quiz', () => {
  assert.deepEqual(warningsOf('choices: 1, 2'), [
    'Step 1: choices: has no effect without done: answer.',
  ]);
  assert.deepEqual(warningsOf('choices: 1, 2\ndone: answer 1'), []);
});
