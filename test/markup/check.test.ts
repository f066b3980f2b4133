import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { atOnce, inSlices } from '../../src/engine/slices.js';
import { checking, findingText } from '../../src/markup/check.js';
import { settingsOf } from '../../src/markup/settings.js';

const CORNER = '..../..../.B../BB..';
const reportOn = (text, attributes, options) =>
  atOnce(checking(text, settingsOf(attributes), options));
const told = (text, attributes) =>
  reportOn(text, attributes).findings.map(
    (finding) => `${finding.severity} ${finding.line ?? '-'} ${findingText(finding)}`,
  );
const puzzle = (title, hand, more = '') => `puzzle: ${title}\nblue: ${hand}\n${CORNER}\n${more}`;

describe('checking a pack', () => {
  const PACK =
    puzzle('One', 'O4') + puzzle('Two', 'I1') + puzzle('Later', 'I5', 'date: 2999-01-01');

  it('tries every puzzle, also one that is not yet out', () => {
    assert.deepEqual(told(PACK, { mode: 'puzzle' }), [
      'warning 4 Puzzle 2 ("Two"): The puzzle has several solutions.',
      'fault 7 Puzzle 3 ("Later"): The puzzle has no solution.',
    ]);
  });

  it('counts and grades each, and tells of its progress', () => {
    const heard = [];
    const onItem = ({ number }, total) => heard.push(`${number}/${total}`);
    const { items } = reportOn(PACK, { mode: 'puzzle' }, { grades: true, onItem });
    assert.deepEqual(
      items.map(({ solutions, grade }) => [solutions, grade?.difficulty]),
      [
        ['one', 'easy'],
        ['several', undefined],
        ['none', undefined],
      ],
    );
    assert.deepEqual(heard, ['1/3', '2/3', '3/3']);
  });

  it('goes on past a puzzle that cannot be read', () => {
    const date = 'date: 2027-01-01\n';
    const pack =
      puzzle('A', 'O4', date) + puzzle('B', 'O4', date) + puzzle('C', 'Q9') + puzzle('D', 'I5');
    const findings = told(pack.replaceAll('\n', '\r\n'), { mode: 'puzzle' });
    assert.equal(findings.length, 3);
    assert.match(findings[0], /^fault 8 Puzzle 2 \("B"\): Puzzle 1 already has the date/);
    assert.match(findings[1], /^fault 10 Puzzle 3 \("C"\): "Q9"/i);
    assert.match(findings[2], /^fault 12 Puzzle 4 \("D"\): The puzzle has no solution/);
  });

  it('tells of a label without its colon', () => {
    assert.deepEqual(
      told(`puzzle: A\ntext: Go.\nyellow I1\nblue: O4\n${CORNER}`, { mode: 'puzzle' }),
      ['fault 3 Puzzle 1 ("A"): This line is read as text. Did you mean "yellow:", with a colon?'],
    );
  });

  it('can be stopped', async () => {
    const stop = new AbortController();
    const work = checking(puzzle('A', 'O4').repeat(300), settingsOf({ mode: 'puzzle' }), {
      onItem: () => stop.abort(),
    });
    await assert.rejects(inSlices(work, stop), { name: 'AbortError' });
  });
});

describe('checking a lesson', () => {
  const step = (done, hand, board = CORNER) =>
    told(`step: A\ndone: ${done}\nblue: ${hand}\n${board}`, { mode: 'lesson' }).join();

  it('passes a goal that takes several moves', () => {
    assert.equal(step('cover d4', 'I1 I2', '..../..../B.../BB..'), '');
    assert.equal(
      step('cover t20', 'all', `${`${'.'.repeat(20)}/`.repeat(19)}${'.'.repeat(20)}`),
      '',
    );
    assert.equal(step('all I1', 'I1 O4'), '');
    assert.equal(step('place 2', 'I1 O4'), '');
  });

  it('finds a goal that only a search shows to be out of reach', () => {
    for (const [done, hand] of [
      ['cover d4', 'I1'],
      ['place 2', 'I1 I5'],
      ['opens 9', 'I1 I2'],
    ])
      assert.match(step(done, hand), /^fault 1 Step 1 \("A"\): It cannot be done: no way/, done);
    assert.match(step('all', 'I1 I5'), /do not all fit/);
    assert.match(step('all I1', 'I1 I2', '###../##.##/BB###/B####'), /I1 cannot go last/);
  });

  it('finds an ending that cannot be won, in a diagram too', () => {
    const ending = (hand) => `blue: ${hand}\nyellow: I2\n...YY/....Y/B..../BB...`;
    const diagram = { mode: 'diagram', variant: 'duo', done: 'win', scoring: 'basic' };
    assert.match(told(ending('I1 X5'), diagram).join(), /no move wins/);
    assert.deepEqual(told(ending('I1').replace('I2', 'I5'), diagram), []);
  });

  it('tells of each step once, after one that cannot be read too', () => {
    const lesson = `step: A\ndone: fly\nstep: B\ndone: all L4\nblue: I1\n${CORNER}`;
    const findings = told(lesson, { mode: 'lesson' });
    assert.match(findings[0], /^fault 1 Step 1 \("A"\): done cannot be "fly"/);
    assert.deepEqual(findings.slice(1), [
      'fault 3 Step 2 ("B"): It cannot be done: L4 is not in hand.',
    ]);
  });
});

describe('checking a record', () => {
  it('plays every variation of every game', () => {
    const file = '(;GM[Blokus Duo]\n(;B[e10]\n;W[a1])\n(;B[a2]))\n(;GM[Blokus Duo]GN[Two]\n;B[a3])';
    assert.deepEqual(
      told(file, { mode: 'replay' }).map((each) =>
        /^fault (\d) (Game.*?):.*"(a\d)"/.exec(each).slice(1),
      ),
      [
        ['3', 'Game 1', 'a1'],
        ['4', 'Game 1', 'a2'],
        ['6', 'Game 2 ("Two")', 'a3'],
      ],
    );
  });
});
