import { expect } from '@open-wc/testing';
import { mouse } from '../support/input.js';
import {
  boardWith,
  click,
  clickLabel,
  detailsOf,
  find,
  findAll,
  movesOf,
  pause,
  placeByClicks,
  pressAll,
  settle,
  textOf,
  until,
} from './reader.js';

const RECORD = `(;GM[Blokus Duo]PB[Ana]PW[Bo]C[A short game.];B[e10]BM[1]C[Too small.]
  (;W[j5,k5];B[f9,g9]TE[1])
  (;W[j5]C[Just as bad.]))`;
const replay = (record = RECORD, more = '') =>
  boardWith(`mode="replay" ${more}`, `<pre>${record}</pre>`);

describe('a replay', () => {
  it('steps by buttons, with names, comments, marks and the running score', async () => {
    const board = await replay();
    expect([movesOf(board), textOf(board, '.comment')]).to.eql([[], 'A short game.']);
    await click(board, '.forward');
    expect([textOf(board, '.headline b'), textOf(board, '.comment')]).to.eql([
      'Blue played I1. A mistake.',
      'Too small.',
    ]);
    expect(textOf(board, '.scoreboard')).to.equal('Ana −88 Bo −89');
    for (const [button, count] of [
      ['.toEnd', 3],
      ['.forward', 3],
      ['.back', 2],
      ['.toStart', 0],
    ]) {
      await click(board, button);
      expect(movesOf(board), button).to.have.length(count);
    }
    expect(detailsOf(board, 'score').map(({ scores }) => String(scores))).to.eql([
      '-88,-89',
      '-86,-87',
      '-88,-87',
      '-89,-89',
    ]);
  });

  it('steps by keys, the scrubber and the move list', async () => {
    const board = await replay();
    find(board, '.grid').focus();
    await pressAll(board, 'End', 'ArrowLeft');
    expect(movesOf(board)).to.have.length(2);
    const { right, top, height } = find(board, '[type=range]').getBoundingClientRect();
    await mouse.click(right - 4, top + height / 2);
    expect(movesOf(board)).to.have.length(3);
    await click(board, '.moves button:nth-of-type(2)');
    expect([movesOf(board), find(board, '[type=range]').value]).to.eql([['e10'], '1']);
  });

  it('follows a variation, and comes back', async () => {
    const board = await replay(RECORD, 'step="2"');
    await click(board, '.variations button:last-of-type');
    expect([
      movesOf(board),
      textOf(board, '.comment'),
      findAll(board, '.moves button').length,
    ]).to.eql([['e10', 'j5'], 'Just as bad.', 3]);
    await click(board, '.variations button');
    expect(movesOf(board)).to.eql(['e10', 'j5,k5']);
  });

  it('plays by itself until it is paused or ends', async () => {
    const board = await boardWith('mode="replay" moves="a20 t20 t1"');
    await click(board, '.autoplay');
    await click(board, '.pause');
    const count = movesOf(board).length;
    await pause(1500);
    expect(movesOf(board)).to.have.length(count);
    await click(board, '.autoplay');
    await until(() => movesOf(board).length === 3 && find(board, '.autoplay'));
  });

  it('plays on from a move against the computer, and keeps that game for later', async () => {
    const board = await replay(RECORD, 'step="1"');
    await clickLabel(board, 'Play on');
    await settle(board);
    expect(textOf(board, '.headline')).to.equal('Your turn, with yellow');
    await placeByClicks(board, 'j5,j6,j7');
    await until(() => movesOf(board).length === 3);
    const played = movesOf(board);
    expect(played.slice(0, 2)).to.eql(['e10', 'j5,j6,j7']);
    await clickLabel(board, 'Replay');
    expect(movesOf(board)).to.eql(['e10']);
    await clickLabel(board, 'Play on');
    await settle(board);
    expect(movesOf(board)).to.eql(played);
  });

  it('scores a record as the attribute says', async () => {
    expect((await replay(RECORD, 'scoring="basic" step="end"')).game.scores).to.eql([86, 87]);
  });

  for (const [name, load] of [
    ['a record', () => replay('(;GM[Blokus];1[a20];2[t20];3[k9];4[a1])', 'step="end"')],
    ['a list', () => boardWith('mode="replay" moves="a20 t20 k9 a1" step="end"')],
  ]) {
    it(`shows the moves of ${name} before an illegal one, and says what is wrong`, async () => {
      const board = await load();
      expect(movesOf(board)).to.eql(['a20', 't20']);
      expect(textOf(board, '[part=error]')).to.match(/Move 3.*start square/);
      expect(detailsOf(board, 'loaderror')).to.have.length(1);
    });
  }

  it('refuses a record that is cut off', async () => {
    const board = await replay('(;GM[Blokus];1[a20');
    expect([board.game, detailsOf(board, 'loaderror').length]).to.eql([undefined, 1]);
  });
});
