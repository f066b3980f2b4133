import { expect } from '@open-wc/testing';
import { ENGLISH } from '../../src/element/strings.js';
import { hasRightClick, mouse } from '../support/input.js';
import { OPENED } from './games.js';
import {
  boardWith,
  click,
  clickLabel,
  detailsOf,
  find,
  findAll,
  heldPiece,
  middleOf,
  movesOf,
  placeByClicks,
  spoken,
  textOf,
  until,
} from './reader.js';

describe('the mouse', () => {
  it('previews whether a placement is legal', async () => {
    const board = await boardWith(`position="${OPENED}"`);
    await click(board, 'I1');
    await mouse.move(...middleOf(board, 'c3'));
    expect(find(board, '[part="trial legal"]')).not.to.equal(null);
    await mouse.move(...middleOf(board, 'e5'));
    expect(find(board, '[part="trial illegal"]')).not.to.equal(null);
    expect(movesOf(board)).to.eql([]);
  });

  it('teaches on a refusal, and leaves the piece in hand to be fixed', async () => {
    const board = await boardWith(`position="${OPENED}"`);
    await placeByClicks(board, 'c2,d2');
    expect(detailsOf(board, 'illegalmove')).to.eql([
      { color: 'blue', move: 'c2,d2', reason: 'touches-side', squares: ['c2'] },
    ]);
    expect(textOf(board, '.notice')).to.equal(
      'Blue may touch blue only at corners, never along a side.',
    );
    expect(spoken(board)).to.contain('never along a side');
    expect(find(board, '[part=fault]').getAttribute('d')).to.equal('M2 -1.5m0-.42v.84');
    expect(
      find(board, '[part=corner]')
        .getAttribute('d')
        .match(/M[^m]+/g),
    ).to.eql(['M0.5 -2.5', 'M2.5 -2.5']);
    expect(heldPiece(board)).to.equal('I2');
    await click(board, 'c3');
    expect(movesOf(board)).to.eql(['c3,d3']);
    expect(find(board, '[part=corner]')).to.equal(null);
  });

  it('nudges a piece back onto the board when it turns at an edge', async () => {
    const board = await boardWith();
    await click(board, 'I5');
    await mouse.move(...middleOf(board, 'a1'));
    await mouse.move(...middleOf(board, '.turn'));
    await click(board, '.turn');
    await click(board, '.place');
    expect(movesOf(board)).to.eql(['a1,a2,a3,a4,a5']);
  });

  it('puts the first piece back when a second is picked, or when it is clicked again', async () => {
    const board = await boardWith();
    await click(board, 'L4');
    await click(board, 'T5');
    expect(findAll(board, '.tray [aria-pressed=true]').map((piece) => piece.dataset.piece)).to.eql([
      'T5',
    ]);
    await click(board, 'T5');
    expect(heldPiece(board)).to.equal(undefined);
  });

  it('places nothing when a piece is dropped beside the board', async () => {
    const board = await boardWith();
    await mouse.move(...middleOf(board, 'I1'));
    await mouse.down();
    await mouse.move(...middleOf(board, 'a1'));
    await mouse.move(...middleOf(board, '.menu'));
    expect(find(board, '.moving [part~=piece]')).not.to.equal(null);
    await mouse.up();
    expect([movesOf(board), detailsOf(board, 'illegalmove'), heldPiece(board)]).to.eql([
      [],
      [],
      'I1',
    ]);
    expect(find(board, '.moving [part~=piece]')).to.equal(null);
  });

  it('draws a piece into a legal place that is less than a square away', async () => {
    const board = await boardWith(`position="${OPENED}"`);
    const [[x, y], [nextX]] = [middleOf(board, 'c3'), middleOf(board, 'd3')];
    await click(board, 'I1');
    await mouse.click(x + (nextX - x) * 0.65, y);
    expect(movesOf(board)).to.eql(['c3']);
  });

  (hasRightClick ? it : it.skip)('turns the piece on a right click', async () => {
    const board = await boardWith();
    await click(board, 'I2');
    await mouse.click(...middleOf(board, 'a1'), 'right');
    await click(board, 'a1');
    expect(movesOf(board)).to.eql(['a1,a2']);
  });

  it('dims the pieces that fit nowhere', async () => {
    const board = await boardWith();
    expect(findAll(board, '.dead').map((piece) => piece.ariaLabel)).to.eql(['X5, fits nowhere']);
  });

  for (const [piece, button, remark] of [
    ['I2', '.fit', /^Fit 1 of 8\.$/],
    ['X5', '.fit', /^This piece fits nowhere\.$/],
  ]) {
    it(`drops what ${button} said of ${piece} once the piece has moved`, async () => {
      const board = await boardWith();
      await click(board, piece);
      await click(board, button);
      await until(() => remark.test(textOf(board, '.notice')));
      await mouse.move(...middleOf(board, 'j10'));
      expect(textOf(board, '.notice')).to.equal(ENGLISH.notHere);
    });
  }

  it('keeps a suggestion under a passing mouse, and places it on a click', async () => {
    const board = await boardWith('variant="duo"');
    await click(board, '.suggest');
    await until(() => heldPiece(board));
    const [suggestion, squares] = [textOf(board, '.notice'), spoken(board).match(/[a-n]\d+/g)];
    await mouse.move(...middleOf(board, 'a1'));
    expect(textOf(board, '.notice')).to.equal(suggestion);
    await click(board, squares[0]);
    expect(movesOf(board)).to.eql([squares.join()]);
  });

  it('asks before a new game, but only if one is under way', async () => {
    const board = await boardWith();
    const newGame = async () => {
      await click(board, '.menu');
      await clickLabel(board, 'New game');
    };
    await newGame();
    expect(find(board, '.sheet')).to.equal(null);
    await placeByClicks(board, 'a20');
    await newGame();
    await clickLabel(board, 'Keep playing');
    expect(movesOf(board)).to.eql(['a20']);
    await newGame();
    await clickLabel(board, 'New game');
    expect(movesOf(board)).to.eql([]);
  });

  it('switches aids on from the menu', async () => {
    const board = await boardWith(`position="${OPENED}"`);
    await click(board, '.menu');
    for (const label of ['Open corners', 'Forbidden squares', 'Corner count', 'Close'])
      await clickLabel(board, label);
    expect([find(board, '[part=corner]'), find(board, '[part=forbidden]')]).to.not.include(null);
    await click(board, 'I1');
    await mouse.move(...middleOf(board, 'c3'));
    expect(textOf(board, '.notice')).to.equal('It opens 3 corners.');
  });
});
