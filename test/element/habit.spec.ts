import { expect, fixture } from '@open-wc/testing';
import { randomPuzzle } from '../../src/puzzle/index.js';
import { setClock } from './clock.js';
import {
  accessibilityFaults,
  activate,
  daily,
  dateOf,
  downloads,
  headline,
  importing,
  loaded,
  monthItem,
  notice,
  reloaded,
  replace,
  shared,
  solutionOn,
  solveAll,
  storedDays,
  storeDays,
  visit,
} from './puzzles.js';
import { boardWith, click, detailsOf, find, findAll, focused, pressAll, textOf } from './reader.js';

const KEY = 'blokus-board:daily';
const HISTORY = {
  '2026-12': { '29 easy': 'solved 30 0', '30 hard': 'solved 600 1', '31 easy': 'solved 50 0' },
  '2027-01': {
    '01 easy': 'solved 100 0',
    '27 easy': { moves: '', hints: 1, seconds: 4, gaveUp: false },
    '28 easy': 'gave-up 9 0',
    '29 easy': 'late 70 0',
    '30 easy': 'gave-up 9 0',
    '30 medium': 'solved 200 2',
  },
};

const texts = (board, selector) => findAll(board, selector).map((each) => each.textContent);
const chosenDifficulty = (board) => textOf(board, '.header [aria-pressed=true]');

async function record(attributes?) {
  const board = await daily(attributes);
  await activate(board, '.menu', '.statistics', '.counts');
  return board;
}

beforeEach(() => setClock('2027-01-31T21:55'));

describe('the record', () => {
  it('counts puzzles, streaks and times', async () => {
    storeDays(HISTORY);
    const board = await record();
    expect(texts(board, '.counts dd')).to.eql(['9', '6', '1', '4']);
    expect(texts(board, '.times td').join(' ')).to.equal('4 0:30 1:00 1 3:20 3:20 1 10:00 10:00');
  });

  it('has a calendar that opens any past day, where a solve is late and mends no streak', async () => {
    storeDays(HISTORY);
    const board = await record();
    const states = findAll(board, '.days button').map((day) => day.ariaLabel.split(', ').at(-1));
    expect(states.slice(25)).to.eql(['missed', 'begun', 'given up', 'late', 'solved', 'not begun']);
    expect(find(board, '.monthAfter').ariaDisabled).to.equal('true');
    await click(board, '[data-key="2027-01-02"]');
    await solveAll(await loaded(board), await solutionOn('2027-01-02'));
    expect([headline(board), notice(board)]).to.eql([
      'Solved late',
      'Streak: 1 day. Solved in all: 7.',
    ]);
    await activate(board, '.statistics', '.counts');
    expect(texts(board, '.counts dd')[3]).to.equal('4');
    await activate(board, '.close', '.latestPuzzle');
    expect(dateOf(board)).to.equal('2027-01-31');
  });

  it('has a calendar that the arrows move through, but not into the future', async () => {
    setClock('2027-02-02T12:00');
    const board = await record();
    find(board, '.days [tabindex="0"]').focus();
    await pressAll(board, 'ArrowRight', 'ArrowUp', 'ArrowLeft');
    expect(focused(board).ariaLabel).to.equal('January 25, 2027, not begun');
    await pressAll(board, 'Enter');
    expect(dateOf(board)).to.equal('2027-01-25');
  });

  it('opens a ticked day at the puzzle that was solved', async () => {
    storeDays({ '2027-01': { '29 easy': 'gave-up 9 0', '29 medium pair': 'solved 5 0' } });
    const board = await record();
    await activate(board, '[data-key="2027-01-29"]');
    expect([headline(await loaded(board)), chosenDifficulty(board)]).to.eql([
      'Solved!',
      'Medium ✓',
    ]);
  });

  it('calls no day missed that came before the first visit', async () => {
    storeDays({ '2027-01': { '03 easy': 'late 9 0', '28 easy': 'solved 5 0' } });
    expect(findAll(await record(), '.days .dayMissed').map((day) => day.dataset.key)).to.eql([
      '2027-01-29',
      '2027-01-30',
    ]);
  });

  it('stops the timer while it is open', async () => {
    const board = await daily();
    const [first, ...rest] = await solutionOn('2027-01-31');
    board.play(first);
    await activate(board, '.menu', '.statistics', '.counts');
    const now = performance.now.bind(performance);
    replace(performance, 'now', () => now() + 3_600_000);
    await activate(board, '.close');
    await solveAll(board, rest);
    expect(detailsOf(board, 'solve')[0].seconds).to.be.below(600);
  });

  it('passes the accessibility rules', async () => {
    storeDays(HISTORY);
    const board = await record();
    expect(await accessibilityFaults(board)).to.eql([]);
  });
});

describe('export and import', () => {
  it('move a record to a device that has its own, and lose nothing of either', async () => {
    storeDays(HISTORY);
    const files = downloads();
    const old = await record();
    await activate(old, '.exportProgress');
    old.remove();
    localStorage.clear();
    const own = {
      '01 easy': 'solved 999 9',
      '15 easy': 'solved 1 0',
      '29 easy': 'solved 5 0',
      '30 medium': 'gave-up 1 0',
    };
    storeDays({ '2027-01': own });

    const board = await record();
    expect(await importing(board, await files[0])).to.equal(
      'Imported: 7 entries were added or brought up to date.',
    );
    expect(storedDays('2026-12')).to.eql(HISTORY['2026-12']);
    expect(storedDays('2027-01')).to.eql({
      ...HISTORY['2027-01'],
      ...own,
      '30 medium': 'solved 200 2',
    });
    expect(await importing(board, await files[0])).to.equal(
      'The file has nothing that is not here already.',
    );
  });

  it('read the backup of a fresh start, in either format and under another key', async () => {
    const day = {
      date: '2027-01-30',
      difficulty: 'easy',
      onTheDay: true,
      board: 'easy',
      touched: 1,
    };
    const effort = { hints: 0, seconds: 8 };
    const entry = {
      position: 'red: I1\n..',
      moves: 'red:a1',
      ...effort,
      solved: effort,
      daily: day,
    };
    const backup = {
      old: JSON.stringify({ blokusBoard: 1, entries: { 'daily 2027-01-30 easy ': entry } }),
      'old/2027-01 ': monthItem({ '31 easy': 'solved 3 0' }),
      'old/2026-11 ': '{"blokusB',
    };
    const board = await record();
    expect(await importing(board, JSON.stringify(backup))).to.match(
      /2 entries.* Some of it could not be read/,
    );
    await activate(board, '.close');
    expect([headline(board), notice(board)]).to.eql([
      'Solved!',
      'Streak: 2 days. Solved in all: 2.',
    ]);
  });

  it('leave out days that are still to come', async () => {
    const item = (day) => ({ blokusBoard: 2, entries: { [`${day} easy`]: 'solved 1 0' } });
    const file = JSON.stringify({
      [`${KEY}/2027-01 `]: item('31'),
      [`${KEY}/2027-02 `]: item('01'),
    });
    expect(await importing(await record(), file)).to.match(/1 entry.* still to come were left out/);
    expect(storedDays('2027-02')).to.equal(undefined);
  });

  it('change nothing for a bad file, and say why', async () => {
    const good = { [`${KEY}/2027-01 `]: { blokusBoard: 2, entries: { '02 easy': 'solved 1 0' } } };
    const alongWith = (item) => JSON.stringify({ ...good, [`${KEY}/2026-12 `]: item });
    const board = await record();
    for (const [text, reason] of [
      [JSON.stringify(good).slice(0, -5), /not a whole file/],
      [alongWith({ blokusBoard: 2, entries: { '02 easy': 'won' } }), /damaged/],
      ['{"name":"package"}', /not a whole file/],
      [
        JSON.stringify({
          [`${KEY}/2026-02 `]: { blokusBoard: 2, entries: { '31 easy': 'solved 1 0' } },
        }),
        /damaged/,
      ],
      [alongWith({ blokusBoard: 3 }), /later version/],
      ['', /not a whole file/],
      [' '.repeat(10_000_001), /larger than 10 MB/],
    ]) {
      expect(await importing(board, text)).to.match(reason);
    }
    expect(localStorage.length).to.equal(0);
  });
});

describe('after a solve', () => {
  async function solved() {
    storeDays({ '2027-01': { '30 easy': 'solved 1 0', '31 medium fill': 'gave-up 1 0' } });
    const board = await daily('difficulty="easy" kind="mixed"');
    await solveAll(board, await solutionOn('2027-01-31', 'easy', { kind: 'fill' }));
    return board;
  }

  it('come the time to the next puzzle, and the next difficulty that is open', async () => {
    const board = await solved();
    expect(textOf(board, '.outlook')).to.equal('Next puzzle in 2 hours and 5 minutes.');
    await click(board, '.onward');
    expect(chosenDifficulty(board)).to.equal('Hard');
  });

  it('a streak of three brings an offer to export it, until that is done', async () => {
    expect(find(await solved(), '.exportProgress')).to.equal(null);
    storeDays({ '2027-01': { ...storedDays('2027-01'), '29 easy': 'solved 1 0' } });
    const board = await daily('difficulty="easy" kind="mixed"');
    const files = downloads();
    await activate(board, '.exportProgress');
    expect([await files[0], find(board, '.exportProgress')]).to.satisfy(
      ([file, button]) => file.includes('29 easy') && !button,
    );
  });

  it('the share sheet gets emoji and a link that keeps the page’s query and fragment', async () => {
    visit('?page=2&mc_eid=reader1#kept');
    const [sentence, squares, figures, link] = await shared(await solved());
    expect(sentence).to.match(/^Blokus daily puzzle 396, easy: solved in/);
    expect(squares).to.match(/^[🟦🟨🟥🟩]+$/u);
    expect(figures).to.match(/^⏱️ 0:\d\d {2}💡 0 {2}🔥 2$/);
    expect(link).to.equal(`${location.origin}/?page=2&blokus=2027-01-31_easy_fill#kept`);
  });

  it('the clipboard stands in for a share sheet, and the page for a clipboard', async () => {
    const refuse = (name) => () => Promise.reject(new DOMException('No.', name));
    const copied = [];
    const board = await solved();
    replace(navigator, 'clipboard', { writeText: async (text) => copied.push(text) });
    replace(navigator, 'share', refuse('AbortError'));
    await activate(board, '.share');
    expect(copied).to.eql([]);
    replace(navigator, 'share', undefined);
    await activate(board, '.share');
    expect([copied.length, notice(board)]).to.eql([1, 'Copied, ready to paste.']);
    replace(navigator, 'clipboard', { writeText: refuse('NotAllowedError') });
    await activate(board, '.share');
    expect(find(board, '.sheet .share-text').textContent).to.equal(copied[0]);
  });
});

describe('a shared link', () => {
  it('opens its day, kind and difficulty, until the reader goes elsewhere', async () => {
    visit('?blokus=2027-01-20_easy_pair');
    let board = await daily('');
    expect([dateOf(board), chosenDifficulty(board), notice(board).slice(0, 5)]).to.eql([
      '2027-01-20',
      'Easy',
      'Pair:',
    ]);
    await activate(board, '.dayAfter');
    board = await reloaded(board, '');
    expect(dateOf(board)).to.equal('2027-01-21');
  });

  it('moves only its own board of two that a framework has set up by properties', async () => {
    visit('?blokus=2027-01-20_easy_pair');
    const boards = ['chain', 'pair'].map((kind) =>
      Object.assign(document.createElement('blokus-board'), {
        puzzle: 'daily',
        difficulty: 'easy',
        kind,
      }),
    );
    (await fixture('<div></div>')).append(...boards);
    await Promise.all(boards.map(loaded));
    expect(boards.map(dateOf)).to.eql(['2027-01-31', '2027-01-20']);
  });

  it('leaves the address, lasts through a reload, and works again', async () => {
    visit('?p=1&blokus=2027-01-20_easy_chain');
    let board = await reloaded(await daily());
    expect([location.search, dateOf(board)]).to.eql(['?p=1', '2027-01-20']);
    await activate(board, '.dayAfter');
    visit('?blokus=2027-01-20_easy_chain');
    board = await reloaded(board);
    expect(dateOf(board)).to.equal('2027-01-20');
    setClock('2027-02-01T09:00');
    expect(dateOf(await reloaded(board))).to.equal('2027-02-01');
  });

  it('of a random puzzle opens that puzzle, and then leads back to the reader’s own', async () => {
    const random = async (more = '') =>
      loaded(await boardWith(`puzzle="random" kind="mixed" storage-key="key" ${more}`));
    const sender = await random('difficulty="easy" seed="a_b c"');
    const sent = String(sender.game.position);
    await solveAll(
      sender,
      (await randomPuzzle({ seed: 'a_b c', difficulty: 'easy', kind: 'mixed' })).solution,
    );
    const link = (await shared(sender)).at(-1);
    sender.remove();
    localStorage.clear();
    const before = await random('difficulty="easy" seed="own"');
    const own = String(before.game.position);
    before.remove();

    visit(link);
    const board = await random('difficulty="easy" seed="own"');
    expect(String(board.game.position)).to.equal(sent);
    await activate(board, '.menu', '.another');
    expect([
      String((await loaded(board)).game.position),
      location.search.includes('blokus'),
    ]).to.eql([own, false]);
  });

  it('never opens a future day', async () => {
    visit('?blokus=2027-02-01_easy_chain');
    const board = await daily('');
    expect([dateOf(board), chosenDifficulty(board)]).to.eql(['2027-01-31', 'Easy']);
    expect(notice(board)).to.match(/not out yet/);
  });

  it('is passed over if it is garbled, or for another series or fixed difficulty', async () => {
    for (const text of [
      '2027-02-30_easy_chain',
      '2027-01-20_easy_chain_other',
      '2027-01-20_hard_chain',
    ]) {
      visit(`?blokus=${text}`);
      const board = await daily('difficulty="easy" controls="day"');
      expect(dateOf(board), text).to.equal('2027-01-31');
      board.remove();
    }
  });
});
