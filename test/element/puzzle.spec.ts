import { expect } from '@open-wc/testing';
import { randomPuzzle } from '../../src/puzzle/index.js';
import { emptyBoard } from './games.js';
import { activate, puzzle, STAIRS } from './puzzles.js';
import {
  boardWith,
  click,
  clickLabel,
  detailsOf,
  find,
  findAll,
  focused,
  heldPiece,
  movesOf,
  pause,
  placeByClicks,
  placeByDragging,
  pressAll,
  setHidden,
  settle,
  textOf,
  until,
} from './reader.js';

describe('a puzzle', () => {
  it('is solved by placing every piece, with one solve event and a plain share text', async () => {
    const board = await puzzle(STAIRS, 'caption="Stairs"');
    await placeByDragging(board, 'b2,c2');
    await placeByClicks(board, 'd3,d4,d5');
    expect(detailsOf(board, 'solve')).to.have.length(1);
    expect(detailsOf(board, 'solve')[0]).to.deep.include({
      moves: ['b2,c2', 'd3,d4,d5'],
      hints: 0,
    });
    expect(textOf(board, '.share-text')).to.match(
      /^Stairs: solved in \d+ seconds? with no hints\.$/,
    );
    expect(find(board, '.confetti')).not.to.equal(null);
    expect([...detailsOf(board, 'pass'), ...detailsOf(board, 'gameover')]).to.eql([]);
  });

  it('undoes, redoes, restarts, and lifts a piece with what hung on it', async () => {
    const board = await puzzle(`blue: I1 I2 I3 V3/${emptyBoard(7)}`);
    const all = ['a1', 'b2,c2', 'd3,e3,f3'];
    all.forEach((move) => board.play(move));
    await settle(board);
    await click(board, 'c2');
    expect([movesOf(board), heldPiece(board)]).to.eql([['a1'], 'I2']);
    // The loss of another piece is still worth reading after this one has moved.
    await pressAll(board, 'ArrowUp');
    expect(textOf(board, '.notice')).to.equal(
      'Lifted I2. The piece that hung on it stays in pencil.',
    );
    for (const [button, moves] of [
      ['.undo', all],
      ['.undo', all.slice(0, 2)],
      ['.redo', all],
      ['.restart', []],
      ['.undo', all],
    ]) {
      await click(board, button);
      expect(movesOf(board), button).to.eql(moves);
    }
  });

  it('lets the reader switch between hands that are too large for one tray', async () => {
    const board = await puzzle(`blue: all/red: I1/${emptyBoard(20)}`);
    await click(board, '.segments button:last-child');
    await placeByClicks(board, 'a1');
    expect([board.game.lastMove.color, find(board, '.tray').ariaLabel]).to.eql([
      'red',
      'Blue’s pieces',
    ]);
  });

  it('shows all the hands at once, and takes their colours in any order', async () => {
    const board = await puzzle(`blue: I1/red: I1 I2/${emptyBoard(5)}`);
    expect(findAll(board, '[data-piece]').map((each) => each.ariaLabel.slice(0, 8))).to.eql([
      'Blue, I1',
      'Red, I1,',
      'Red, I2,',
    ]);
    expect(findAll(board, '.tray [part~=piece]').map(({ part }) => part[1])).to.eql([
      'blue',
      'red',
    ]);
    await click(board, '[data-key="red I1"]');
    await click(board, 'a1');
    await click(board, '[data-key="blue I1"]');
    find(board, '[data-key="red I2"]').focus();
    await pressAll(board, 'Enter', 'Escape');
    expect(focused(board).dataset.key).to.equal('red I2');
    await placeByClicks(board, 'b2,c2');
    expect([board.play('red:e5'), board.play('blue:e5')]).to.eql([false, true]);
    expect(detailsOf(board, 'solve')[0].moves).to.eql(['red:a1', 'red:b2,c2', 'blue:e5']);
  });

  it('tells the author that there is no solution', async () => {
    const board = await puzzle('blue: X5/.../...');
    await until(() => detailsOf(board, 'loaderror').length);
    await settle(board);
    expect(textOf(board, '.notice')).to.equal('This puzzle has no solution.');
  });

  it('stops its timer while the tab is hidden', async () => {
    const board = await puzzle();
    const now = performance.now.bind(performance);
    let skipped = 0;
    performance.now = () => now() + skipped;
    board.play('b2,c2');
    skipped += 100_000;
    setHidden(true);
    skipped += 5_000_000;
    setHidden(false);
    board.play('d3,d4,d5');
    delete performance.now;
    expect(detailsOf(board, 'solve')[0].seconds).to.be.within(100, 160);
  });

  it('hides its timer for a reader who asks, who still gets their time', async () => {
    const first = await puzzle(STAIRS, 'storage-key="key"');
    await click(first, '.menu');
    await click(first, '.showTimer');
    const board = await puzzle(STAIRS, 'storage-key="key"');
    expect([first, board].map((each) => textOf(each, '.headline span'))).to.eql(['', '']);
    ['b2,c2', 'd3,d4,d5'].forEach((move) => board.play(move));
    await until(() => /^\d+:\d\d$/.test(textOf(board, '.headline span')));
  });

  it('has its moment when it is solved, and none when it is opened again', async () => {
    const cheers = (board) => [findAll(board, '[part=glint]').length, !!find(board, '.confetti')];
    const board = await puzzle(STAIRS, 'storage-key="key"');
    ['b2,c2', 'd3,d4,d5'].forEach((move) => board.play(move));
    await until(() => find(board, '.ending'));
    expect([cheers(board), cheers(await puzzle(STAIRS, 'storage-key="key"'))]).to.eql([
      [2, true],
      [0, false],
    ]);
  });

  it('does not repeat its moment when the explanation is closed', async () => {
    const board = await puzzle(STAIRS);
    ['b2,c2', 'd3,d4,d5'].forEach((move) => board.play(move));
    await until(() => find(board, '.confetti'));
    await activate(board, '.explain', '.leave');
    await until(() => find(board, '.ending'));
    expect(findAll(board, '.confetti, [part=glint], .dropped')).to.have.length(0);
  });

  it('loads a record’s setup', async () => {
    const board = await boardWith(
      'mode="puzzle"',
      '<pre>(;GM[Blokus Duo]AB[e10]AW[j5]PL[W])</pre>',
    );
    expect([board.game.turn, textOf(board, '.headline b')]).to.eql([
      'yellow',
      '20 pieces to place',
    ]);
  });

  it('is the same for a seed as the library’s, and has another to follow', async () => {
    const board = await boardWith('puzzle="random" seed="abc" difficulty="easy"');
    const { solution } = await randomPuzzle({ seed: 'abc', difficulty: 'easy' });
    await until(() => board.game);
    expect(solution.map((move) => board.play(String(move)))).to.not.include(false);
    await settle(board);
    await clickLabel(board, 'New puzzle');
    await until(() => board.game && !board.game.over);
  });

  it('asks before New puzzle drops what was begun at another difficulty', async () => {
    const board = await boardWith('puzzle="random" seed="abc" difficulty="easy"');
    const { solution } = await randomPuzzle({ seed: 'abc', difficulty: 'easy' });
    await until(() => board.game);
    board.play(solution[0]);
    await clickLabel(board, 'Medium');
    await until(() => board.game?.moves.length === 0 && find(board, '.menu'));
    await click(board, '.menu');
    await clickLabel(board, 'New puzzle');
    expect(textOf(board, '.question')).to.equal(
      'You have begun the easy puzzle. Leave it and start a new one?',
    );
  });

  it('shows progress while it generates, and stops when it is removed', async () => {
    const board = document.body.appendChild(
      Object.assign(document.createElement('blokus-board'), {
        puzzle: 'random',
        seed: 'slow',
        difficulty: 'hard',
      }),
    );
    await board.updateComplete;
    const working = !!find(board, 'progress');
    board.remove();
    await randomPuzzle({ seed: 'slow', difficulty: 'hard' });
    await pause(300);
    expect([working, board.game]).to.eql([true, undefined]);
  });
});
