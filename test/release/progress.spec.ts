/** The first release's own bundle stored progress.json. It must open in every later one. */
import { expect } from '@open-wc/testing';
import { setClock } from '../element/clock.js';
import { boardWith, movesOf, mount, settle, textOf, until } from '../element/reader.js';

const { today, storage, boards } = await (await fetch('/test/release/progress.json')).json();
const picture = (position) => String(position).replace(/^turn: .*\n/, '');

async function loaded(board) {
  await until(() => board.game);
  await settle(board);
  return board;
}

describe('progress stored by the first release', () => {
  beforeEach(() => {
    setClock(today);
    Object.assign(localStorage, storage);
  });

  it('opens on every board, and again after that', async () => {
    for (const visit of ['first', 'second']) {
      for (const { markup, moves, position } of boards) {
        const board = await loaded(await mount(markup));
        const shown = [movesOf(board).join(' '), picture(board.game.position)];
        expect(shown, `${visit} visit to ${markup}`).to.eql([moves, picture(position)]);
        board.remove();
      }
    }
  });

  it('keeps a result, the streak and the total', async () => {
    const board = await loaded(
      await boardWith('puzzle="daily" date="2027-01-30" difficulty="easy"'),
    );
    const text = textOf(board, '.frame');
    expect(text).to.match(/solved in \d+ (minute|second).* with 2 hints/);
    expect(text).to.contain('Streak: 2 days. Solved in all: 3.');
  });
});
