import { expect } from '@open-wc/testing';
import { hasTouch } from '../support/input.js';
import { emptyBoard } from './games.js';
import { activate, notice, puzzle, squaresCalled, STAIRS } from './puzzles.js';
import {
  detailsOf,
  find,
  findAll,
  heldPiece,
  movesOf,
  placeByClicks,
  placeByKeys,
  placeByTouch,
  pressAll,
  settle,
  tap,
  textOf,
} from './reader.js';

const pencilled = (board) => squaresCalled(board, 'pencilled');
const crossed = (board) => squaresCalled(board, 'crossed out');
const types = (board) => board.events.map(([type]) => type);

describe('the pencil', () => {
  it('holds a piece until the chain reaches it, and then plays it with its events', async () => {
    const board = await puzzle();
    board.events.length = 0;
    await placeByClicks(board, 'd3,d4,d5');
    expect([pencilled(board), movesOf(board), types(board)]).to.eql(['d3,d4,d5', [], []]);
    expect(find(board, '[data-piece=I3]')).to.equal(null);
    await placeByClicks(board, 'b2,c2');
    expect(types(board)).to.eql([
      'beforemove',
      'move',
      'score',
      'beforemove',
      'move',
      'score',
      'solve',
    ]);
    expect(movesOf(board)).to.eql(['b2,c2', 'd3,d4,d5']);

    for (const [travel, state] of [
      ['undo', ['d3,d4,d5', 0]],
      ['undo', ['', 0]],
      ['redo', ['d3,d4,d5', 0]],
      ['redo', ['', 2]],
    ]) {
      board[travel]();
      await settle(board);
      expect([pencilled(board), movesOf(board).length], travel).to.eql(state);
    }
  });

  (hasTouch ? it : it.skip)('works by touch, as does crossing out', async () => {
    const board = await puzzle();
    await placeByTouch(board, 'd3,d4,d5');
    await tap(board, 'd2');
    expect([pencilled(board), crossed(board)]).to.eql(['d3,d4,d5', 'd2']);
    await tap(board, 'd4');
    expect([pencilled(board), heldPiece(board), textOf(board, '.place')]).to.eql([
      '',
      'I3',
      'Pencil',
    ]);
  });

  it('works by keys, as does crossing out', async () => {
    const board = await puzzle();
    find(board, '[data-piece=I2]').focus();
    await placeByKeys(board, 'd3,d4,d5');
    find(board, '.grid').focus();
    await pressAll(board, 'ArrowRight', 'Enter');
    expect([pencilled(board), crossed(board)]).to.eql(['d3,d4,d5', 'c2']);
    await pressAll(board, 'Enter');
    expect(crossed(board)).to.equal('');
    await activate(board, '.undo');
    expect(crossed(board)).to.equal('c2');
  });

  it('is stored with the crosses, and cleared by Restart', async () => {
    const first = await puzzle(STAIRS, 'storage-key="key"');
    await activate(first, '[data-piece=I3]', '.turn', '#d4', '.place', '#d2');
    first.remove();
    const board = await puzzle(STAIRS, 'storage-key="key"');
    expect([pencilled(board), crossed(board)]).to.eql(['d3,d4,d5', 'd2']);
    await activate(board, '.restart');
    expect([pencilled(board), crossed(board)]).to.eql(['', '']);
  });

  it('is not for play(), which refuses an unjoined move and overrides what is pencilled', async () => {
    const board = await puzzle();
    expect(board.play('d3,d4,d5')).to.equal(false);
    expect(detailsOf(board, 'illegalmove')[0].reason).to.equal('no-corner');
    await activate(board, '[data-piece=I3]', '.turn', '#d4', '.place');
    expect(board.play('b2,c2,d2')).to.equal(true);
    await settle(board);
    expect(pencilled(board)).to.equal('');
  });

  it('is in the way of other pieces, and leads to none', async () => {
    const board = await puzzle(`blue: I1 I2 O4/${emptyBoard(6)}`);
    await activate(board, '[data-piece=I1]', '#d4', '.place');
    await placeByClicks(board, 'd5,e5');
    expect(notice(board)).to.match(/never along a side/);
    await activate(board, '.undo', '.redo');
    await placeByClicks(board, 'e5,f5');
    expect([pencilled(board), movesOf(board)]).to.eql(['d4,e5,f5', []]);
  });

  it('keeps a piece whose move the page cancels', async () => {
    const board = await puzzle();
    board.addEventListener(
      'beforemove',
      (event) => event.detail.piece === 'I3' && event.preventDefault(),
    );
    await activate(board, '[data-piece=I3]', '.turn', '#d4', '.place');
    board.play('b2,c2');
    await settle(board);
    expect([pencilled(board), movesOf(board)]).to.eql(['d3,d4,d5', ['b2,c2']]);
  });

  it('is left out by `controls`', async () => {
    const board = await puzzle(STAIRS, 'controls="undo"');
    await activate(board, '#d2');
    await placeByClicks(board, 'd3,d4,d5');
    expect([pencilled(board), crossed(board), detailsOf(board, 'illegalmove').length]).to.eql([
      '',
      '',
      1,
    ]);
  });
});

describe('a puzzle’s first view', () => {
  it('dims no piece in the tray, and fades the colours that have nothing to place', async () => {
    const board = await puzzle('blue: V3 I3 X5/..../..../..RR/B...');
    expect(findAll(board, '[data-piece]').map((each) => each.ariaLabel)).to.eql([
      'I3, 3 squares',
      'V3, 3 squares',
      'X5, 5 squares',
    ]);
    const opacity = (color) =>
      Number(getComputedStyle(find(board, `.area [part="piece ${color}"]`)).opacity);
    expect(opacity('red')).to.be.below(opacity('blue') / 2);
  });
});
