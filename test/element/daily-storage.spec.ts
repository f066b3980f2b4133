import { expect } from '@open-wc/testing';
import { setClock } from './clock.js';
import {
  activate,
  daily,
  dateOf,
  downloads,
  headline,
  hint,
  loaded,
  notice,
  reloaded,
  replace,
  restore,
  solutionOn,
  solveAll,
  storedDays,
  storeDays,
} from './puzzles.js';
import { find, movesOf, pause, setHidden, settle, textOf } from './reader.js';

const KEY = 'blokus-board:daily';
const TODAY = '2027-01-31';
const solution = await solutionOn(TODAY);

/** The keys that are written from now on. */
function writes() {
  const keys = [];
  const { setItem } = Storage.prototype;
  replace(Storage.prototype, 'setItem', function (key, value) {
    keys.push(key);
    setItem.call(this, key, value);
  });
  return keys;
}

/** Stores moves as another tab would, of which this page hears nothing yet. */
const playElsewhere = (moves) => {
  const color = find(document.querySelector('blokus-board'), '.tray').ariaLabel.match(/^\w+/)[0];
  const stored = moves.map((move) => `${color.toLowerCase()}:${move}`).join(' ');
  storeDays({ '2027-01': { '31 easy': { moves: stored, hints: 0, seconds: 9, gaveUp: false } } });
};

const fail = (name) => () => {
  throw new DOMException('No.', name);
};

describe('stored daily progress', () => {
  beforeEach(() => setClock(`${TODAY}T12:00`));

  for (const [name, hear] of Object.entries({
    'another tab': () => dispatchEvent(new StorageEvent('storage')),
    'a page that Back restores': () => dispatchEvent(new PageTransitionEvent('pageshow')),
    'a board that is attached again': (board) => board.parentElement.append(board),
  })) {
    it(`is followed by ${name}`, async () => {
      const board = await daily();
      playElsewhere(solution.slice(0, 2));
      hear(board);
      await settle(board);
      expect(movesOf(board)).to.eql(solution.slice(0, 2));
    });
  }

  it('is followed by a second board on the page, to the end', async () => {
    const [one, other] = [await daily(), await daily()];
    await solveAll(one, solution);
    await settle(other);
    expect([movesOf(other), headline(other)]).to.eql([solution, 'Solved!']);
  });

  it('is added to, not erased, by a tab that has heard nothing', async () => {
    const board = await daily();
    playElsewhere(solution.slice(0, 1));
    board.play(solution[1]);
    expect(movesOf(await reloaded(board))).to.eql(solution.slice(0, 2));
  });

  it('is never written by an idle board', async () => {
    const first = await daily();
    first.play(solution[0]);
    first.remove();
    const written = writes();
    const board = await daily();
    const now = performance.now.bind(performance);
    replace(performance, 'now', () => now() + 60_000);
    setHidden(true);
    setHidden(false);
    dispatchEvent(new StorageEvent('storage'));
    board.remove();
    await pause(0);
    expect(written).to.eql([]);
  });

  it('keeps the first result through Restart, Undo and a better solve', async () => {
    let board = await daily();
    await hint(board);
    await hint(board);
    await solveAll(board, solution);
    const result = textOf(board, '.share-text');
    expect(result).to.match(/with 2 hints/);
    await activate(board, '.restart', '.undo');
    expect(textOf(board, '.share-text')).to.equal(result);
    await activate(board, '.restart');
    board = await reloaded(board);
    await solveAll(board, solution);
    expect(textOf(await reloaded(board), '.share-text')).to.equal(result);
  });

  it('brings a reload back to an earlier day’s puzzle, with its moves', async () => {
    const [first] = await solutionOn('2027-01-30');
    let board = await daily();
    await activate(board, '.dayBefore');
    (await loaded(board)).play(first);
    board = await reloaded(board);
    expect([dateOf(board), movesOf(board)]).to.eql(['2027-01-30', [first]]);
    setClock('2027-02-01T12:00');
    expect(dateOf(await reloaded(board))).to.equal('2027-02-01');
  });

  it('gives today’s puzzle once a wrong clock is set right, open or reloaded', async () => {
    setClock('2027-02-28T12:00');
    const board = await daily();
    board.play(board.game.legalMoves()[0]);
    setClock(`${TODAY}T12:00`);
    expect(dateOf(await daily())).to.equal(TODAY);
    setHidden(false);
    expect([dateOf(await loaded(board)), movesOf(board)]).to.eql([TODAY, []]);
  });

  it('writes only this month and the place at a move, and a result as a line', async () => {
    storeDays({ '2026-12': { '31 easy': 'solved 5 0' } });
    const board = await daily();
    const written = writes();
    await solveAll(board, solution);
    expect([...new Set(written)].sort()).to.eql([KEY, `${KEY}/2027-01 `]);
    expect(storedDays('2027-01')['31 easy']).to.match(/^solved \d+ 0$/);
  });

  describe('of format 1', () => {
    const old = (date, more) => ({
      [`daily ${date} easy `]: {
        position: 'turn: red\nred: I1 I2\n...\n...',
        moves: 'red:a1 red:b2,c2',
        hints: 1,
        seconds: 7,
        gaveUp: false,
        daily: { date, difficulty: 'easy', onTheDay: true, board: 'easy', touched: 1 },
        ...more,
      },
    });
    const solved = { solved: { hints: 1, seconds: 7 } };
    const entries = {
      lesson: { step: 3 },
      'daily 2026-01-01 easy ': { moves: 5 },
      ...old('2026-12-31', solved),
      ...old('2027-01-28', { gaveUp: true }),
      ...old('2027-01-29', { moves: 'red:a1' }),
      ...old('2027-01-30', solved),
    };
    const store = () => localStorage.setItem(KEY, JSON.stringify({ blokusBoard: 1, entries }));
    const mainIds = () =>
      Object.keys(JSON.parse(localStorage.getItem(KEY)).entries).filter(
        (id) => !id.startsWith('place'),
      );

    it('moves into months, and leaves what is not a day that it can read', async () => {
      store();
      await daily();
      expect(storedDays('2026-12')).to.eql({ '31 easy': 'solved 7 1' });
      expect(storedDays('2027-01')).to.eql({
        '28 easy': 'gave-up 7 1',
        '29 easy': {
          position: 'turn: red\nred: I1 I2\n...\n...',
          moves: 'red:a1',
          hints: 1,
          seconds: 7,
          gaveUp: false,
        },
        '30 easy': 'solved 7 1',
      });
      expect(mainIds()).to.eql(['lesson', 'daily 2026-01-01 easy ']);
    });

    it('stays where it is if there is no room, and still counts', async () => {
      store();
      replace(Storage.prototype, 'setItem', fail('QuotaExceededError'));
      const board = await daily();
      await activate(board, '.menu', '.statistics', '.counts');
      expect([mainIds(), textOf(board, '.counts div:nth-child(2) dd')]).to.eql([
        Object.keys(entries),
        '2',
      ]);
    });
  });

  describe('that cannot be kept', () => {
    const alert = (board) => textOf(board, '.alert span');

    it('says so when storage is blocked, and claims no streak', async () => {
      for (const name of ['getItem', 'setItem'])
        replace(Storage.prototype, name, fail('SecurityError'));
      const board = await daily();
      await solveAll(board, solution);
      expect([headline(board), notice(board), find(board, '.startAfresh')]).to.eql([
        'Solved!',
        '',
        null,
      ]);
      expect(alert(board)).to.match(/blocks storage/);
    });

    it('sets unreadable data aside for a fresh start, and saves from then on', async () => {
      localStorage.setItem(`${KEY}/2027-01 `, '{"blokusBoard":2,"ent');
      const board = await daily();
      await solveAll(board, solution);
      expect(alert(board)).to.match(/cannot be read/);
      await activate(board, '.startAfresh', '.sheet .startAfresh');
      expect(Object.values(localStorage)).to.include('{"blokusBoard":2,"ent');
      expect([alert(board), notice(await reloaded(board))]).to.eql([
        undefined,
        'Streak: 1 day. Solved in all: 1.',
      ]);
    });

    it('does not overwrite a day that makes no sense, and sets it aside', async () => {
      storeDays({
        '2027-01': {
          '30 easy': 'solved 5 0',
          '31 easy': { moves: 'blue:z9', hints: 0, seconds: 1 },
        },
      });
      const board = await daily();
      await solveAll(board, solution);
      expect([alert(board), storedDays('2027-01')['31 easy'].moves]).to.eql([
        'Progress cannot be kept: what was stored cannot be read.',
        'blue:z9',
      ]);
      await activate(board, '.startAfresh', '.sheet .startAfresh');
      expect(notice(await reloaded(board))).to.equal('Streak: 2 days. Solved in all: 2.');
    });

    it('hands the old data over as a file when storage is full', async () => {
      storeDays({ '2026-12': { '31 easy': 'solved 5 0' } });
      localStorage.setItem('blokus-board:daily/notes', 'of another board, or of the page');
      replace(Storage.prototype, 'setItem', fail('QuotaExceededError'));
      const board = await daily();
      await solveAll(board, solution);
      expect(alert(board)).to.match(/storage is full/);
      restore();
      const files = downloads();
      await activate(board, '.startAfresh', '.sheet .startAfresh', '.sheet .close');
      expect(await files[0]).to.contain('solved 5 0');
      expect(storedDays('2026-12')).to.eql({ '31 easy': 'solved 5 0' });
      await activate(board, '.startAfresh', '.sheet .startAfresh', '.hasFile');
      expect(storedDays('2026-12')).to.equal(undefined);
      expect(localStorage.getItem('blokus-board:daily/notes')).to.match(/^of another board/);
      expect(notice(await reloaded(board))).to.equal('Streak: 1 day. Solved in all: 1.');
    });
  });
});
