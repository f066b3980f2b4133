import { expect } from '@open-wc/testing';
import { emulate, hasMediaEmulation } from '../support/input.js';
import { OPENED } from './games.js';
import {
  boardWith,
  click,
  detailsOf,
  find,
  movesOf,
  pause,
  settle,
  spoken,
  textOf,
  until,
} from './reader.js';

async function diagram(attributes) {
  const board = await boardWith(
    `mode="diagram" position="${OPENED}" moves="blue:c3 blue:d4,e4" ${attributes}`,
  );
  await until(() => find(board, '.figure'));
  return board;
}

const stepsOf = (board) => detailsOf(board, 'step').map(({ step }) => step);
const LONGER_THAN_A_STEP = 1400;

describe('a diagram with moves', () => {
  it('shows its end, or its step, and has no buttons', async () => {
    const [end, first] = [await diagram(''), await diagram('step="1"')];
    expect([movesOf(end).length, movesOf(first), find(end, 'button')]).to.eql([2, ['c3'], null]);
  });

  it('goes to a step, and says so once', async () => {
    const board = await diagram('');
    for (const step of [0, 0, 9]) board.goTo(step);
    await settle(board);
    expect(detailsOf(board, 'step')).to.eql([
      { step: 0, steps: 2 },
      { step: 2, steps: 2 },
    ]);
    expect(spoken(board)).to.contain('After move 2 of 2.');
  });

  it('follows its step attribute, even if that is set to the same again', async () => {
    const board = await diagram('step="1"');
    board.goTo(0);
    await settle(Object.assign(board, { step: 1 }));
    expect(movesOf(board).length).to.equal(1);
    await settle(Object.assign(board, { step: 0 }));
    expect(movesOf(board).length).to.equal(0);
    await settle(Object.assign(board, { step: null }));
    expect(movesOf(board).length).to.equal(2);
  });

  it('shows a trial only at its own step, and keeps its height at the others', async () => {
    const board = await diagram('trial="blue:f4" show="blue:pass scores"');
    const height = board.offsetHeight;
    board.goTo(0);
    await settle(board);
    expect([
      find(board, '[part~=trial]'),
      getComputedStyle(find(board, '.notice')).visibility,
    ]).to.eql([null, 'hidden']);
    expect(board.offsetHeight).to.equal(height);
  });

  it('starts a live diagram from the step', async () => {
    const board = await diagram('live');
    board.goTo(1);
    expect(movesOf(board)).to.eql(['c3']);
  });

  it('has buttons on request', async () => {
    const board = await diagram('controls="steps"');
    await click(board, '.back');
    expect([movesOf(board), find(board, '.autoplay')]).to.eql([['c3'], null]);
  });

  it('says why it cannot play', async () => {
    const board = await boardWith('mode="diagram" autoplay');
    await until(() => find(board, '.figure'));
    expect(textOf(board, '[part=error]')).to.equal(
      'autoplay has no effect on a diagram that has no moves.',
    );
  });
});

describe('a diagram that plays', () => {
  it('goes from its start to its end, and only while it is in view', async () => {
    const board = await diagram('autoplay controls="none" style="margin-top: 300vh"');
    await pause(LONGER_THAN_A_STEP);
    expect([movesOf(board), stepsOf(board)]).to.eql([[], []]);
    board.style.marginTop = '0';
    await until(() => find(board, '.autoplay'));
    expect(stepsOf(board)).to.eql([1, 2]);
  });

  it('loops until it is paused, and prints its end', async () => {
    const board = await diagram('autoplay loop step="end"');
    await until(() => stepsOf(board).length);
    dispatchEvent(new Event('beforeprint'));
    expect(stepsOf(board)).to.eql([0, 2]);
    board.goTo(0);
    await settle(board);
    await click(board, '.autoplay');
    await click(board, '.pause');
    const count = stepsOf(board).length;
    await pause(LONGER_THAN_A_STEP);
    expect(stepsOf(board).length).to.equal(count);
  });

  (hasMediaEmulation ? it : it.skip)('rests at its end under reduced motion', async () => {
    await emulate({ reducedMotion: true });
    const board = await diagram('autoplay loop');
    expect([movesOf(board).length, find(board, '.pause'), !!find(board, '.autoplay')]).to.eql([
      2,
      null,
      true,
    ]);
  });
});
