import { expect } from '@open-wc/testing';
import { setClock } from './clock.js';
import {
  activate,
  daily,
  dateOf,
  headline,
  labels,
  loaded,
  notice,
  puzzle,
  reloaded,
  solutionOn,
  solveAll,
  STAIRS,
  storedDays,
  storeDays,
} from './puzzles.js';
import {
  boardWith,
  detailsOf,
  find,
  findAll,
  pressAll,
  setHidden,
  settle,
  textOf,
} from './reader.js';

describe('a writer’s own column', () => {
  beforeEach(() => setClock('2027-01-31T12:00'));

  it('mixes the kinds by weekday, introduces each, and stores them apart', async () => {
    const board = await daily('difficulty="easy" kind="mixed"');
    expect(notice(board)).to.match(/^Fill: /);
    await solveAll(board, await solutionOn('2027-01-31', 'easy', { kind: 'fill' }));
    expect([headline(board), Object.keys(storedDays('2027-01'))]).to.eql([
      'Solved!',
      ['31 easy fill'],
    ]);
    await activate(board, '.dayBefore');
    expect(notice(await loaded(board))).to.match(/^Pair: /);
    expect(headline(await daily())).to.match(/pieces to place/);
  });

  it('has its title and its own puzzle 1', async () => {
    const board = await daily('difficulty="easy" caption="Corners" start-date="2027/1/30"');
    await solveAll(board, await solutionOn('2027-01-31'));
    expect(textOf(board, '.bar b')).to.equal('Corners · 2');
    expect(textOf(board, '.share-text')).to.match(/^Corners 2, easy: solved/);
    await activate(board, '.dayBefore', '.dayBefore');
    expect(dateOf(board)).to.equal('2027-01-30');
  });

  it('numbers no puzzle before the first', async () => {
    const board = await daily('difficulty="easy" date="2025-12-30"');
    await solveAll(board, await solutionOn('2025-12-30'));
    expect(textOf(board, '.bar b')).to.equal('Blokus puzzle');
    expect(textOf(board, '.share-text')).to.match(/^Blokus puzzle of 2025-12-30, easy/);
  });

  it('takes an impossible date out of the date box', async () => {
    const board = await daily();
    const box = find(board, '[type=date]');
    for (const typed of ['', '2031-01-01', '1999-01-01']) {
      box.focus();
      box.value = typed;
      box.dispatchEvent(new Event('change'));
      await pressAll(board, 'Enter');
      expect([dateOf(board), textOf(board, '.bar b')], typed).to.eql(['2027-01-31', 'Puzzle 396']);
    }
  });

  it('can be weekly, with a streak of weeks', async () => {
    const attributes = 'difficulty="easy" every="week" start-date="2027-01-05"';
    storeDays({ '2027-01': { '19 easy': 'solved 5 0' } });
    let board = await daily(attributes);
    expect([textOf(board, '.bar b'), dateOf(board)]).to.eql(['Puzzle 4', '2027-01-26']);
    await solveAll(board, await solutionOn('2027-01-26'));
    expect([headline(board), notice(board), textOf(board, '.outlook')]).to.eql([
      'Solved!',
      'Streak: 2 weeks. Solved in all: 2.',
      'Next puzzle in 2 days.',
    ]);
    setClock('2027-02-01T12:00');
    setHidden(false);
    await settle(board);
    expect(dateOf(board)).to.equal('2027-01-26');
    setClock('2027-02-02T12:00');
    board = await reloaded(board, attributes);
    expect(dateOf(board)).to.equal('2027-02-02');
  });

  it('shows only the controls that it lists', async () => {
    const board = await daily('difficulty="easy" controls="share"');
    expect([find(board, '.segments'), find(board, '[type=date]')]).to.eql([null, null]);
    expect(findAll(board, '.controls button').map((each) => each.classList[0])).to.eql([
      'turn',
      'flip',
      'fit',
      'place',
      'menu',
    ]);
    await solveAll(board, await solutionOn('2027-01-31'));
    expect(labels(board).join()).to.match(/^(Share|Copy result)$/);
  });

  it('is told of attributes that cannot apply, and of bad values', async () => {
    const messages = (board) => detailsOf(board, 'loaderror').map(({ message }) => message);
    const own = await puzzle(
      STAIRS,
      'kind="pair" every="week" start-date="2027-01-01" controls="hint day"',
    );
    expect([!!own.game, messages(own).map((message) => message.split(' has no effect')[0])]).to.eql(
      [true, ['kind', 'start-date', 'every', 'controls: day']],
    );
    expect(messages(await boardWith('puzzle="daily" start-date="soon"'))[0]).to.match(
      /^start-date cannot be "soon"/,
    );
    expect(messages(await boardWith('puzzle="daily" kind="maze"'))[0]).to.match(
      /^kind cannot be "maze".*mixed/,
    );
  });
});
