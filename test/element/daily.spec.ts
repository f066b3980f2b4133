import { expect } from '@open-wc/testing';
import { dailyPuzzle } from '../../src/puzzle/index.js';
import { PUBLISHED } from '../puzzle/published.js';
import { setClock } from './clock.js';
import {
  activate,
  daily,
  dateOf,
  headline,
  notice,
  loaded,
  reloaded,
  solutionOn,
  solveAll,
} from './puzzles.js';
import {
  click,
  clickLabel,
  detailsOf,
  movesOf,
  placeByClicks,
  setHidden,
  settle,
  textOf,
  until,
} from './reader.js';

const gridOf = (position) =>
  String(position)
    .split('\n')
    .filter((line) => !line.includes(':'));

describe('the daily puzzle', () => {
  beforeEach(() => setClock('2027-01-31T23:58'));

  for (const [date, difficulty, digest] of PUBLISHED) {
    it(`is the same in this browser as everywhere on ${date}, ${difficulty}`, async () => {
      const { position } = await dailyPuzzle({ date, difficulty });
      const hash = await crypto.subtle.digest('SHA-1', new TextEncoder().encode(String(position)));
      expect(new DataView(hash).getUint32(0)).to.equal(parseInt(digest, 16));
      const board = await daily(`date="${date}" difficulty="${difficulty}"`);
      expect(gridOf(board.game.position)).to.eql(gridOf(position));
    });
  }

  it('is solved by real input across a reload, with hints after a wrong move', async () => {
    const [first, ...rest] = await solutionOn('2027-01-31');
    let board = await daily();
    expect([textOf(board, '.bar b'), dateOf(board)]).to.eql(['Puzzle 396', '2027-01-31']);
    await placeByClicks(
      board,
      board.game.legalMoves().find((move) => ![first, ...rest].includes(String(move))),
    );
    await click(board, '.hint');
    await until(() => /cannot be solved from here/.test(textOf(board, '.notice')));
    await click(board, '.undo');
    await placeByClicks(board, first);

    board = await reloaded(board);
    expect(movesOf(board)).to.eql([first]);
    for (const move of rest) await placeByClicks(board, move);
    expect(detailsOf(board, 'solve')[0]).to.deep.include({ moves: [first, ...rest], hints: 1 });
    expect(textOf(board, '.share-text')).to.match(
      /^Blokus daily puzzle 396, easy: solved in .* with 1 hint\.$/,
    );
    expect(textOf(board, '.notice')).to.equal('Streak: 1 day. Solved in all: 1.');

    board = await reloaded(board);
    expect([textOf(board, '.headline b'), detailsOf(board, 'solve')]).to.eql(['Solved!', []]);
  });

  it('stays with a solver across midnight, even through a reload, and counts for its own day', async () => {
    const [first, ...rest] = await solutionOn('2027-01-31');
    let board = await daily();
    await placeByClicks(board, first);
    setClock('2027-02-01T00:03');
    setHidden(false);
    await settle(board);
    expect([dateOf(board), textOf(board, '.notice')]).to.eql([
      '2027-01-31',
      'Today’s puzzle is ready when you are.',
    ]);
    board = await reloaded(board);
    await solveAll(board, rest);
    await click(board, '.dayAfter');
    await solveAll(await loaded(board), await solutionOn('2027-02-01'));
    expect(textOf(board, '.notice')).to.equal('Streak: 2 days. Solved in all: 2.');
  });

  it('stays at midnight with a reader who only studies it, and counts for its own day', async () => {
    setClock('2027-01-31T23:59:59.900');
    const board = await daily();
    setClock('2027-02-01T00:00:01');
    await until(() => textOf(board, '.notice') === 'Today’s puzzle is ready when you are.');
    await solveAll(board, await solutionOn('2027-01-31'));
    expect([dateOf(board), headline(board)]).to.eql(['2027-01-31', 'Solved!']);
  });

  it('moves on by itself if it was not begun, and the device slept through midnight', async () => {
    setClock('2027-01-31T23:59:59.900');
    const board = await daily();
    setClock('2027-02-01T07:30');
    await until(() => dateOf(board) === '2027-02-01');
  });

  for (const [name, begin] of Object.entries({
    'a move': async (board) => board.play((await solutionOn('2027-01-31'))[0]),
    'a piece in hand': (board) => activate(board, '[data-piece]'),
  })) {
    it(`is in time the next morning if it was begun with ${name}, wherever the reader went`, async () => {
      let board = await daily();
      await begin(board);
      setClock('2027-02-01T07:30');
      board = await reloaded(board);
      expect(dateOf(board)).to.equal('2027-02-01');
      await activate(board, '.hard', '.easy');
      board = await reloaded(board);
      await activate(board, '.dayBefore');
      const rest = (await solutionOn('2027-01-31')).slice((await loaded(board)).game.moves.length);
      await solveAll(board, rest);
      expect([headline(board), notice(board)]).to.eql([
        'Solved!',
        'Streak: 1 day. Solved in all: 1.',
      ]);
    });
  }

  it('is late two days after it was begun', async () => {
    const [first, ...rest] = await solutionOn('2027-01-31');
    let board = await daily();
    board.play(first);
    setClock('2027-02-02T07:30');
    board = await reloaded(board);
    await activate(board, '.dayBefore', '.dayBefore');
    await solveAll(await loaded(board), rest);
    expect(headline(board)).to.equal('Solved late');
  });

  it('offers earlier days, which count in the total but not the streak, and no later ones', async () => {
    const board = await daily();
    await click(board, '.dayAfter');
    await click(board, '.dayBefore');
    await solveAll(await loaded(board), await solutionOn('2027-01-30'));
    expect(textOf(board, '.notice')).to.equal('Streak: 0 days. Solved in all: 1.');
  });

  it('keeps each difficulty’s progress, and comes back to the one being solved', async () => {
    const [[easy], [medium]] = [
      await solutionOn('2027-01-31'),
      await solutionOn('2027-01-31', 'medium'),
    ];
    let board = await daily();
    board.play(easy);
    await clickLabel(board, 'Medium');
    setClock('2027-01-31T23:59');
    (await loaded(board)).play(medium);
    board = await reloaded(board);
    expect(movesOf(board)).to.eql([medium]);
    await clickLabel(board, 'Easy');
    expect(movesOf(await loaded(board))).to.eql([easy]);
  });

  it('loses nothing between two tabs, even if one has not heard of the other', async () => {
    const solution = await solutionOn('2027-01-31');
    const [one, other, third] = [await daily(), await daily(), await daily('difficulty="medium"')];
    other.play(solution[0]);
    await solveAll(one, solution);
    await solveAll(third, await solutionOn('2027-01-31', 'medium'));
    [one, other, third].forEach((board) => board.remove());
    expect(textOf(await daily(), '.notice')).to.equal('Streak: 1 day. Solved in all: 2.');
  });
});
