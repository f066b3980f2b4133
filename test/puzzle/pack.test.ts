import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parsePack } from '../../src/puzzle/pack.js';

const PACK = `pack: Two “small” ones
chapter: Warm-up
puzzle: One: the start
text: Begin in a corner,
and/or think first…
date: 2027-1-31
blue: I1 I2
solution: a1
blue:b2,c2
...
...

puzzle:
red: I2/.../R..`;

const plain = ({ title, puzzles }) => ({
  title,
  puzzles: puzzles.map(({ position, solution, ...rest }) => ({
    ...rest,
    position: String(position),
    solution: solution?.join(' '),
  })),
});

test('a pack has titles, text as it was typed, dates and solutions', () => {
  const { title, puzzles } = plain(parsePack(PACK));
  assert.equal(title, 'Two “small” ones');
  assert.deepEqual(puzzles, [
    {
      title: 'One: the start',
      chapter: 'Warm-up',
      text: 'Begin in a corner, and/or think first…',
      date: '2027-01-31',
      position: 'turn: blue\nblue: I1 I2\nyellow: none\nred: none\ngreen: none\n...\n...',
      solution: 'a1 b2,c2',
    },
    {
      title: '',
      chapter: 'Warm-up',
      text: '',
      date: undefined,
      position: 'turn: red\nblue: none\nyellow: none\nred: I2\ngreen: none\n...\nR..',
      solution: undefined,
    },
  ]);
});

test('line ends, indentation, capitals and an editor’s characters change nothing', () => {
  const messy = `\ufeff${PACK}`
    .replace(/(puzzle|date|text):/g, (label) => label.toUpperCase().replace(':', '\u00a0:'))
    .replaceAll('...', '…')
    .replaceAll('\n', ' \r\n\r\n\t');
  assert.deepEqual(plain(parsePack(messy)), plain(parsePack(PACK)));
});

test('a fault names its puzzle, its line and its cause', () => {
  const first = 'Puzzle 1 ("One: the start"), line';
  for (const [from, to, start] of [
    ['2027-1-31', '2027-2-30', `${first} 6: date cannot be "2027-2-30"`],
    ['date:', 'dat:', `${first} 6: "dat" is not a label. Use pack, chapter`],
    ['date:', 'pack:', `${first} 6: "pack:" belongs before`],
    ['blue: I1 I2', 'date: 2027-02-01', `${first} 7: "date" is given twice`],
    ['I1 I2', 'I1 Q7', `${first} 7: "Q7" is not a piece`],
    ['b2,c2', 'b1,c1', `${first} 8: Move 2: `],
    ['blue:b2,c2', '', `${first} 8: The solution does not place every piece`],
    ['/R..', '/R.x', 'Puzzle 2, line 14: "x" is not a square'],
    ['red: I2/.../R..', 'text: Look.\n..x..\n.....', 'Puzzle 2, line 15: "x" is not a square'],
    ['/.../R..', '', 'Puzzle 2, line 13: The position has no rows'],
    ['red: I2', 'red: none', 'Puzzle 2, line 13: There are no pieces to place'],
    ['red:', 'date: 2027-01-31\nred:', 'Puzzle 2, line 14: Puzzle 1 already has the date'],
    ['chapter: Warm-up', 'blue: I1', 'Line 2: A puzzle begins with "puzzle:"'],
    [PACK, ' ', 'The pack has no puzzles'],
  ]) {
    assert.throws(
      () => parsePack(PACK.replace(from, to)),
      ({ message }) => assert.equal(message.slice(0, start.length), start) ?? true,
    );
  }
});

test('a pack has limits', () => {
  const one = 'puzzle:\nblue: I1/.\n';
  assert.equal(parsePack(one.repeat(400)).puzzles.length, 400);
  assert.throws(() => parsePack(one.repeat(401)), /at most 400 puzzles/);
  assert.throws(() => parsePack(one.padEnd(200_001)), /at most 200000 characters/);
});
