import { expect } from '@open-wc/testing';
import { emulate, hasMediaEmulation, mouse, wheel } from '../support/input.js';
import {
  boardWith,
  cardsOf,
  click,
  clickLabel,
  detailsOf,
  find,
  findAll,
  middleOf,
  mount,
  movesOf,
  pause,
  placeByClicks,
  pressAll,
  setHidden,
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
    expect(cardsOf(board)).to.eql(['Ana −88', 'Bo −89']);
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

  it('counts the page’s steps along the main line, and leaves a variation by Start', async () => {
    const board = await replay(RECORD, 'step="2"');
    await click(board, '.variations button:last-of-type');
    board.goTo('end');
    expect(movesOf(board)).to.eql(['e10', 'j5,k5', 'f9,g9']);
    await settle(board);
    await click(board, '.back');
    await click(board, '.variations button:last-of-type');
    await click(board, '.toStart');
    await click(board, '.toEnd');
    expect(movesOf(board)).to.have.length(3);
  });

  it('steps with the wheel while it has the focus, and otherwise lets the page scroll', async () => {
    const board = await replay(RECORD, 'style="margin-bottom: 2000px"');
    const turn = async (deltaY) => {
      await wheel(...middleOf(board, '.grid'), deltaY);
      await pause(300);
    };
    find(board, '.grid').focus({ preventScroll: true });
    const top = scrollY;
    for (const deltaY of [100, 100, -100]) await turn(deltaY);
    expect([movesOf(board).length, scrollY]).to.eql([1, top]);
    find(board, '.grid').blur();
    await turn(100);
    await until(() => scrollY > top);
    expect(movesOf(board)).to.have.length(1);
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

  it('keeps a game that was played on for the next visit, with a storage key', async () => {
    const playOn = async () => {
      const board = await replay(RECORD, 'step="1" storage-key="k" computer="blue" level="1"');
      await click(board, '.playOn');
      await until(() => find(board, '.tray'));
      return board;
    };
    const board = await playOn();
    board.play('j5,j6');
    board.parentElement.remove();
    expect(movesOf(await playOn()).slice(0, 2)).to.eql(['e10', 'j5,j6']);
  });

  it('goes to a step when told to, even to the one that its attribute has already', async () => {
    const board = await replay(RECORD, 'step="1"');
    await click(board, '.forward');
    board.step = 1;
    expect(movesOf(board)).to.eql(['e10']);
    board.goTo('end');
    board.goTo(99);
    board.goTo(0);
    expect(detailsOf(board, 'step')).to.eql([2, 1, 3, 0].map((step) => ({ step, steps: 3 })));
  });

  it('follows links and buttons in the prose', async () => {
    const board = await mount(`<a href="#game?step=2&piece=j5">two</a>
      <button data-blokus="game?step=1&marks=d9">one</button>
      <blokus-board id="game" mode="replay"><pre>${RECORD}</pre></blokus-board>`);
    for (const [selector, count] of [
      ['a', 2],
      ['button', 1],
    ]) {
      const { x, y } = board.parentElement.querySelector(selector).getBoundingClientRect();
      await mouse.click(x + 5, y + 5);
      await settle(board);
      expect([movesOf(board).length, !!find(board, '[part~=highlight]')]).to.eql([count, true]);
    }
    expect(location.hash).to.equal('');
  });

  it('loops with autoplay, only while it is seen, and can be paused with no controls', async () => {
    const board = await boardWith(
      'mode="replay" moves="a20" autoplay loop controls="none" style="margin-top: 3000px"',
    );
    await pause(1400);
    setHidden(true);
    board.style.marginTop = '';
    await pause(1400);
    expect(detailsOf(board, 'step')).to.eql([]);
    setHidden(false);
    await until(() => detailsOf(board, 'step').length === 2);
    expect(findAll(board, 'button, input').map(({ className }) => className)).to.eql(['pause']);
    await click(board, '.pause');
    await pause(1400);
    expect(detailsOf(board, 'step').map(({ step }) => step)).to.eql([1, 0]);
  });

  it('does not start by itself under reduced motion', async function () {
    if (!hasMediaEmulation) this.skip();
    await emulate({ reducedMotion: true });
    const board = await boardWith('mode="replay" moves="a20 t20" autoplay');
    await pause(1400);
    expect([movesOf(board), textOf(board, '.autoplay')]).to.eql([[], 'Play']);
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
