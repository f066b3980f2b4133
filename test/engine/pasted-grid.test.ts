import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parsePosition } from '../../src/engine/index.js';
import { parseLesson } from '../../src/lesson/parse.js';
import { parsePack } from '../../src/puzzle/pack.js';

const same = (pasted, plain) =>
  assert.equal(String(parsePosition(pasted)), String(parsePosition(plain)));

test('column letters, row numbers and rules around a grid change nothing', () => {
  for (const pasted of [
    '  A B C D\n3 . . . Y\n2 B . # .\n1 B B . +',
    '   a b c d\n 3 . . . Y 3\n 2 B . # . 2\n 1 B B . . 1\n   a b c d',
    ' +----+\n3|...Y|\n2|B.#.|\n1|BB..|\n +----+\n  abcd',
    ' abcd\n...Y\nB.#.\nBB..',
  ])
    same(`blue: I1\n${pasted}`, 'blue: I1/...Y/B.#./BB..');
});

test('a board as Pentobi prints it has its colours and its turn', () => {
  const pasted = [
    ' 4 X X . O  Blue(X): 2',
    ' 3 . . . .  1 F I3 I4',
    ' 2 . . . .  X Y',
    ' 1 + .>@ #  (5) Yellow(O): 1',
    '   A B C D',
  ];
  same(pasted.join('\n'), 'turn: yellow/BB.Y/..../..../..GR');
});

test('rows that are numbered from the top, or lack one, are refused', () => {
  assert.throws(() => parsePosition('1 B.\n2 ..'), /Line 1: This row is numbered 1, but is row 2/);
  assert.throws(() => parsePosition('3 B.\n1 ..'), /Line 1: This row is numbered 3, but is row 2/);
});

test('such a grid may follow the text of a puzzle or a step', () => {
  const rows = Array.from({ length: 11 }, (_, index) => `${11 - index} . . .`).join('\n');
  const body = `text: Place it in\n2 moves or fewer.\n   A B C\n${rows}\nblue: I1`;
  const [puzzle] = parsePack(`puzzle: One\n${body}`).puzzles;
  const [step] = parseLesson(`step: One\n${body}`);
  assert.deepEqual([puzzle.text, puzzle.position.height], ['Place it in 2 moves or fewer.', 11]);
  assert.deepEqual([step.text, step.start.position.height], [puzzle.text, 11]);
});

test('spaces within rows that each have a line still part no rows', () =>
  same('... ...\nB.. ...', '....../B.....'));
