/** Each release's own bundle stored its progress.json. It must open in every later one. */
import { expect } from '@open-wc/testing';
import { setClock } from '../element/clock.js';
import { activate, daily, loaded, visit } from '../element/puzzles.js';
import { find, mount, textOf, until } from '../element/reader.js';
import { shownOn } from './shown.js';

const pinned = async (release) => (await fetch(`/test/release/${release}/progress.json`)).json();
const [first, second] = await Promise.all(['e54df2b', 'f296541'].map(pinned));
const picture = (position) => position.replace(/^turn: .*\n/, '');

function restore({ today, storage, path }) {
  setClock(today);
  Object.assign(localStorage, storage);
  if (path) visit(path);
}

async function expectBoards(boards) {
  for (const { markup, ...expected } of boards) {
    const board = await loaded(await mount(markup));
    const shown = shownOn(board);
    expect({ ...shown, position: picture(shown.position) }, markup).to.deep.include({
      ...expected,
      position: picture(expected.position),
    });
    board.remove();
  }
}

async function resultOn(date) {
  const board = await daily(`date="${date}" difficulty="easy"`);
  await until(() => textOf(board, '.frame').includes('Solved in all'));
  return textOf(board, '.frame');
}

describe('progress stored by a release', () => {
  for (const [release, progress] of Object.entries({ e54df2b: first, f296541: second })) {
    it(`opens on every board of ${release}, and again after that`, async () => {
      restore(progress);
      await expectBoards(progress.boards);
      await expectBoards(progress.boards);
    });
  }

  it('keeps a result, the streak and the total of e54df2b', async () => {
    restore(first);
    const text = await resultOn('2027-01-30');
    expect(text).to.match(/solved in \d+ (minute|second).* with 2 hints/);
    expect(text).to.contain('Streak: 2 days. Solved in all: 3.');
  });

  it('keeps a result, the streak and the total of f296541', async () => {
    restore(second);
    const text = await resultOn('2027-03-01');
    expect(text).to.contain('with 1 hint');
    expect(text).to.contain('Streak: 2 days. Solved in all: 3.');
  });

  for (const kind of ['exported', 'backup']) {
    it(`comes back from the file that f296541 gave as ${kind}`, async () => {
      setClock(second.today);
      const board = await daily();
      await activate(board, '.menu', '.statistics');
      await until(() => find(board, '[type=file]'));
      const chosen = new DataTransfer();
      chosen.items.add(new File([second[kind]], 'blokus-progress.json'));
      const input = Object.assign(find(board, '[type=file]'), { files: chosen.files });
      input.dispatchEvent(new Event('change'));
      await until(() => textOf(board, '.notice'));
      board.remove();

      await expectBoards(second.boards.filter(({ markup }) => markup.includes('"daily"')));
      expect(await resultOn('2027-03-01')).to.contain('Streak: 2 days. Solved in all: 3.');
    });
  }
});
