import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { describeBoard } from '../../src/markup/describe.js';
import { settingsOf } from '../../src/markup/settings.js';
import { stillOf } from '../../src/publish/still.js';
import { command, fails } from '../publish/command.js';

const boardOf = (attributes, text = '') => describeBoard(text, settingsOf(attributes));

const puzzleOfWidth = (width, more = '') =>
  `puzzle: ${width}\n${more}blue: I1\n${'.'.repeat(width)}\n`;
const datedPack = (year) =>
  [2, 3, 4].map((width) => puzzleOfWidth(width, `date: ${year}-01-0${width}\n`)).join('');
const NO_COLON = 'puzzle: One\ntext: Place both.\nyellow I1\nblue: I1\n...\n...';

describe('a described board', () => {
  it('offers a diagram only the goals that a diagram can have', () => {
    assert.throws(() => boardOf({ mode: 'diagram', done: 'fly' }), /Use move, best, win\.$/);
  });

  it('has the game that it opens on, in every mode', () => {
    const moves = 'a20 t20 t1';
    const placed = (attributes, text) => boardOf(attributes, text).game.position.pieces.length;
    assert.equal(placed({ moves }), 3);
    assert.equal(placed({ mode: 'diagram', moves }), 3);
    assert.equal(placed({ mode: 'diagram', moves, step: '1' }), 1);
    assert.equal(placed({ mode: 'replay', moves }), 0);
    assert.equal(placed({ mode: 'replay', moves, step: 'end' }), 3);
    assert.equal(placed({ mode: 'puzzle', moves: 'a1' }, 'blue: I1 I2/.../...'), 1);
    assert.equal(placed({ mode: 'lesson', step: '2' }, 'step: A\nstep: B\nmoves: a20'), 1);
  });

  it('has no game where the day decides, unless it names the day', () => {
    const widthOf = (attributes) =>
      boardOf({ mode: 'puzzle', ...attributes }, datedPack(2020)).game?.position.width;
    assert.deepEqual(
      [{}, { date: '2020-01-03' }, { date: '2020-01-03', step: '1' }, { date: '2020-01-01' }].map(
        widthOf,
      ),
      [undefined, 3, 2, undefined],
    );
  });

  it('keeps a replay’s moves before an illegal one, and names it in a note', () => {
    for (const bad of ['b5', 'nonsense', 'z99']) {
      const { game, notes } = boardOf({ mode: 'replay', moves: `a20 t20 ${bad} a1`, step: 'end' });
      assert.deepEqual(game.moves.map(String), ['a20', 't20']);
      assert.match(notes.join(), /^Move 3: /);
    }
  });

  it('notes the attributes and controls that have no effect', () => {
    assert.deepEqual(
      boardOf({ puzzle: 'random', date: '2027-01-01', controls: 'hint day' }).notes,
      [
        'date has no effect on this puzzle board.',
        'controls: day has no effect on this puzzle board.',
      ],
    );
  });
});

describe('the build and the command', () => {
  it('refuse a solution that leaves a piece over', () => {
    const settings = settingsOf({ mode: 'puzzle', solution: 'a1' });
    assert.throws(
      () => stillOf('blue: I1 I2/..../..../....', settings),
      /does not place every piece/,
    );
  });

  it('know a pack whose first grid comes late', async () => {
    const pack = puzzleOfWidth(3, `text: ${'Long words. '.repeat(900)}\n`);
    assert.equal(stillOf(pack, settingsOf({ mode: 'puzzle' })).figure.game.position.width, 3);
    assert.equal((await command(['sheet', '-'], pack)).code, 0);
    await fails(['solve'], pack, 1, /This text is a pack/);
  });

  it('print no sheet of a pack with a missing colon, and name it beside a picture', async () => {
    await fails(['sheet', '-'], NO_COLON, 1, /^standard input:3: .*Did you mean "yellow:"/);
    const { code, errors } = await command(['render', '--mode', 'puzzle'], NO_COLON);
    assert.deepEqual([code, /^standard input:3: .*Did you mean "yellow:"/.test(errors)], [0, true]);
  });

  it('draw the puzzle of a dated pack that --step names, or else today’s', async () => {
    const drawn = async (text, ...flags) =>
      (await command(['render', '--mode', 'puzzle', ...flags], text)).out;
    assert.match(await drawn(puzzleOfWidth(3)), /<svg/);
    assert.equal(await drawn(datedPack(2999), '--step', '2'), await drawn(puzzleOfWidth(3)));
    assert.equal(await drawn(datedPack(2020)), await drawn(puzzleOfWidth(4)));
    await fails(
      ['render', '--mode', 'puzzle'],
      datedPack(2999),
      2,
      /No puzzle of this pack is out/,
    );
  });

  it('refuse a bad --show on a daily', () =>
    fails(['render', '--puzzle', 'daily', '--show', 'nonsense'], '', 1, /"nonsense"/));
});
