/** A reader's progress outlives a writer's edits, a full storage and a race between tabs. */
import { expect, fixture } from '@open-wc/testing';
import {
  activate,
  daily,
  downloads,
  importing,
  pack,
  replace,
  restore,
  solveAll,
  storedDays,
  storeDays,
} from './puzzles.js';
import { respond } from '../support/pages.js';
import { setClock } from './clock.js';
import { boardWith, find, findAll, movesOf, settle, textOf } from './reader.js';

const packOf = (title, width) =>
  `pack: ${title}\npuzzle: One\nblue: I1\n${'.'.repeat(width)}\npuzzle: Two\nblue: I2\n${'.'.repeat(width)}`;
const options = (board) => findAll(board, 'option').map((option) => option.textContent);
const entriesOf = (key) => JSON.parse(localStorage.getItem(key)).entries;

async function solvedPack(text) {
  const board = await pack(text);
  await solveAll(board, ['a1']);
  board.remove();
}

describe('a writer’s edit', () => {
  const lesson = (title, board = '...') =>
    boardWith(
      'mode="lesson" storage-key="key"',
      `<pre>step: One\n..\nstep: ${title}\n${board}</pre>`,
    );

  it('of a step’s title or board keeps the reader’s place in a lesson', async () => {
    (await lesson('Tow')).goTo(2);
    expect(textOf(await lesson('Two'), '.bar b')).to.equal('Two');
    expect(textOf(await lesson('Two', '....'), '.bar b')).to.equal('Two');
    expect(textOf(await lesson('Another', '.....'), '.bar b')).to.equal('One');
  });

  it('keeps a place that was stored under the titles alone', async () => {
    localStorage.setItem(
      'key',
      JSON.stringify({ blokusBoard: 1, entries: { 'lesson One Tow': { step: 2 } } }),
    );
    await lesson('Tow');
    expect(textOf(await lesson('Two'), '.bar b')).to.equal('Two');
  });

  it('of a pack’s title and texts keeps the place and the results', async () => {
    const board = await pack(packOf('Smal', 2));
    await solveAll(board, ['a1']);
    board.goTo(2);
    const edited = await pack(packOf('Small', 2).replace('One', 'First\ntext: Anywhere.'));
    expect([options(edited), find(edited, 'select').value]).to.eql([['1. First ✓', '2. Two'], '2']);
  });
});

describe('the progress of packs', () => {
  beforeEach(() => setClock('2027-01-31T12:00'));

  it('is exported with the daily’s, and imported to its own place from either board', async () => {
    storeDays({ '2027-01': { '30 easy': 'solved 5 0' } });
    await solvedPack(packOf('A', 2));
    for (const open of [() => daily(), () => pack(packOf('B', 3))]) {
      const files = downloads();
      const board = await open();
      await activate(board, '.menu', '.statistics', '.exportProgress');
      const file = await files[0];
      localStorage.clear();
      await importing(board, file);
      board.remove();
      expect(storedDays('2027-01')).to.eql({ '30 easy': 'solved 5 0' });
      const other = await pack(packOf('A', 2));
      expect(options(other)[0]).to.equal('1. One ✓');
      other.remove();
    }
  });

  it('is cleared only for the pack that starts afresh, whose backup brings it back', async () => {
    await solvedPack(packOf('A', 2));
    await solvedPack(packOf('B', 3));
    const board = await pack(packOf('B', 3));
    replace(Storage.prototype, 'setItem', () => {
      throw new DOMException('No.', 'QuotaExceededError');
    });
    board.goTo(2);
    await settle(board);
    restore();
    const files = downloads();
    await activate(board, '.startAfresh', '.sheet .startAfresh');
    expect(options(board)[0]).to.equal('1. One ✓');
    await activate(board, '.hasFile');
    expect([options(board)[0], find(board, '.alert')]).to.eql(['1. One', null]);
    expect(options(await pack(packOf('A', 2)))[0]).to.equal('1. One ✓');

    const other = await daily();
    await activate(other, '.menu', '.statistics', '.counts');
    await importing(other, await files[0]);
    await settle(board);
    expect(options(board)[0]).to.equal('1. One ✓');
  });
});

describe('exportProgress() and importProgress()', () => {
  beforeEach(() => setClock('2027-01-31T12:00'));

  it('carry a streak to a board that has none', async () => {
    storeDays({ '2027-01': { '30 easy': 'solved 5 0', '31 easy': 'solved 7 1' } });
    const text = await (await daily()).exportProgress();
    const board = await daily('difficulty="easy" storage-key="other"');
    expect([await board.importProgress(text), await board.importProgress(text)]).to.eql([2, 0]);
    await settle(board);
    expect(textOf(board, '.notice')).to.equal('Streak: 2 days. Solved in all: 2.');
  });

  it('wait for a pack’s file', async () => {
    await solvedPack(packOf('A', 2));
    const board = Object.assign(document.createElement('blokus-board'), {
      mode: 'puzzle',
      src: respond(packOf('A', 2)),
    });
    (await fixture('<div></div>')).append(board);
    expect(await board.exportProgress()).to.contain('"solved"');
  });

  it('reject with the reason', async () => {
    const reasonOf = (promise) => promise.catch(({ message }) => message);
    expect(await reasonOf((await daily()).importProgress(null))).to.match(/not a whole file/);
    expect(await reasonOf((await boardWith()).exportProgress())).to.match(/^Only a daily puzzle/);
    expect(localStorage.length).to.equal(0);
  });
});

describe('a write of another tab', () => {
  // A page remembers its writes for some seconds, so each test has an item of its own.
  let key = 'key';
  beforeEach(() => (key += '+'));

  /** Stores entries as a tab would, and then lets this one hear of it. */
  function writeElsewhere(entries) {
    const [oldValue, newValue] = [
      localStorage.getItem(key),
      JSON.stringify({ blokusBoard: 1, entries }),
    ];
    localStorage.setItem(key, newValue);
    dispatchEvent(new StorageEvent('storage', { key, oldValue, newValue }));
  }

  async function twoMoves() {
    const board = await boardWith(`storage-key="${key}"`);
    board.play('a20');
    const earlier = entriesOf(key);
    board.play('t20');
    return { board, earlier, later: entriesOf(key) };
  }

  it('that had not yet heard of this tab’s loses neither', async () => {
    const { board, earlier, later } = await twoMoves();
    writeElsewhere({ ...earlier, lesson: { step: 2 } });
    expect([movesOf(board), entriesOf(key)]).to.eql([
      ['a20', 't20'],
      { ...later, lesson: { step: 2 } },
    ]);
  });

  it('that takes this tab’s move back on purpose is followed', async () => {
    const { board, earlier } = await twoMoves();
    writeElsewhere(earlier);
    writeElsewhere({ ...earlier, lesson: { step: 2 } });
    expect(movesOf(board)).to.eql(['a20']);
  });
});
