import { expect } from '@open-wc/testing';
import { hasTouch, setViewport, touch } from '../support/input.js';
import { OPENED } from './games.js';
import {
  find,
  findAll,
  heldPiece,
  middleOf,
  mount,
  movesOf,
  pause,
  spoken,
  tap,
  textOf,
  until,
} from './reader.js';

const previewBox = (board) => find(board, '.moving [part~=piece]').getBoundingClientRect();

async function swipe([x, y], [toX, toY]) {
  await touch.start(x, y);
  for (const share of [0.25, 0.5, 0.75, 1])
    await touch.move(x + (toX - x) * share, y + (toY - y) * share);
}

(hasTouch ? describe : describe.skip)('a finger', () => {
  const longPage = (attributes = '') =>
    mount(`<blokus-board ${attributes}></blokus-board><p style="height: 2000px"></p>`);
  beforeEach(() => setViewport(375, 667));

  it('carries the piece clear of itself, and the page stays still', async () => {
    const board = await longPage();
    const target = middleOf(board, 'j5');
    await swipe(middleOf(board, 'T5'), target);
    expect(previewBox(board).bottom).to.be.below(target[1] - 30);
    await touch.end();
    expect([scrollY, heldPiece(board), movesOf(board)]).to.eql([0, 'T5', []]);
  });

  describe('in the tray', () => {
    function flick(board, piece, up) {
      const [x, y] = middleOf(board, piece);
      return touch.flick([x, y], [x, y - up]);
    }

    for (const held of [undefined, 'I1']) {
      it(`scrolls down to buttons that are off the screen, with ${held ?? 'nothing'} in hand`, async () => {
        const board = await longPage('style="margin-top: 110px"');
        if (held) await tap(board, held);
        await flick(board, 'I3', 200);
        await until(() => scrollY > 0);
        expect(heldPiece(board)).to.equal(held);
      });
    }

    it('scrolls back up the page', async () => {
      const board = await longPage('style="margin-top: 100px"');
      scrollTo(0, 200);
      await flick(board, 'T5', -100);
      await until(() => scrollY < 200);
      expect(heldPiece(board)).to.equal(undefined);
    });

    it('takes a piece that it has rested on, wherever the buttons are', async () => {
      const board = await longPage('style="margin-top: 110px"');
      await touch.start(...middleOf(board, 'I3'));
      await pause(350);
      await touch.move(...middleOf(board, 'j5'));
      await touch.end();
      expect([scrollY, heldPiece(board)]).to.eql([0, 'I3']);
    });
  });

  it('adjusts a piece where it lies, from anywhere on the board, and must confirm it', async () => {
    const board = await longPage(`position="${OPENED}"`);
    await tap(board, 'I1');
    await tap(board, 'e5');
    await swipe(middleOf(board, 'g3'), middleOf(board, 'e1'));
    await touch.end();
    await tap(board, 'c3');
    expect(movesOf(board)).to.eql([]);
    await swipe(middleOf(board, 'g3'), middleOf(board, 'e3'));
    await touch.end();
    await tap(board, '.place');
    expect([movesOf(board), scrollY]).to.eql([['a3'], 0]);
  });

  it('holds the page still under a swipe up the board, until the piece is placed', async () => {
    const board = await longPage();
    const swipeUp = async () => {
      await swipe(middleOf(board, 'a1'), middleOf(board, 'a20'));
      await touch.end();
    };
    await tap(board, 'I1');
    await swipeUp();
    await tap(board, 'a1');
    await tap(board, '.place');
    expect([movesOf(board), scrollY]).to.eql([['a1'], 0]);
    await swipeUp();
    await until(() => scrollY > 0);
  });

  it('takes a tap as meaning a legal placement that covers the square', async () => {
    const board = await longPage(`position="${OPENED}"`);
    await tap(board, 'I5');
    await tap(board, 'c3');
    await tap(board, '.place');
    expect(movesOf(board)).to.eql(['c3,d3,e3,f3,g3']);
  });

  it('is offered the ways in which the piece fits at a corner, and must confirm one', async () => {
    const board = await longPage(`position="${OPENED}"`);
    const ways = () => findAll(board, '.ways [aria-current]').map(({ ariaLabel }) => ariaLabel);
    const chosen = () => find(board, '.ways [aria-current=true]').ariaLabel;
    await tap(board, 'L4');
    await tap(board, 'c3');
    const legal = board.game
      .legalMoves()
      .filter(({ piece, squares }) => piece === 'L4' && squares.includes('c3'));
    expect(ways()).to.have.members(legal.map(({ squares }) => squares.join(' ')));
    expect(textOf(board, '.notice')).to.match(new RegExp(`^It fits here in ${legal.length} ways`));
    await tap(board, `.ways [aria-label="${ways()[2]}"]`);
    await tap(board, 'c3');
    const move = chosen();
    expect([move, movesOf(board)]).to.eql([ways()[3], []]);
    await tap(board, '.ways button');
    expect(find(board, '[data-piece=I1]').checkVisibility({ visibilityProperty: true })).to.equal(
      true,
    );
    await tap(board, '.place');
    expect(movesOf(board)).to.eql([move.replaceAll(' ', ',')]);
  });

  it('scrolls through the 40 ways of a start in the open, each large enough to tap', async () => {
    await setViewport(320, 568);
    const board = await longPage('variant="duo"');
    await tap(board, 'F5');
    await tap(board, 'e10');
    const ways = findAll(board, '.ways [aria-current]');
    const sides = ways.flatMap(({ offsetWidth, offsetHeight }) => [offsetWidth, offsetHeight]);
    expect([ways.length, Math.min(...sides) >= 36]).to.eql([40, true]);
    const { x, y } = ways[9].getBoundingClientRect();
    await touch.flick([x + 20, y + 20], [x + 20, y - 60]);
    await until(() => find(board, '.ways div').scrollTop > 0);
  });

  it('turns the piece with a tap on it, and flips it with a long press', async () => {
    const board = await longPage();
    const squares = () => spoken(board).match(/^[^.]*/)[0];
    await tap(board, 'L4');
    await tap(board, 'j10');
    const laid = squares();
    expect([find(board, '.place.main'), textOf(board, '.notice')]).to.eql([
      null,
      'Not here. Drag it, tap it to turn it, or hold it to flip it.',
    ]);
    await tap(board, 'j10');
    const turned = squares();
    await touch.start(...middleOf(board, 'j10'));
    await pause(500);
    await touch.end();
    expect([laid, turned, squares(), movesOf(board)]).to.eql([
      'i10 j10 k10 i11',
      'j9 j10 j11 k11',
      'j9 j10 i11 j11',
      [],
    ]);
  });

  it('keeps the piece when the drag is cancelled', async () => {
    const board = await longPage();
    await swipe(middleOf(board, 'I1'), middleOf(board, '.place'));
    await touch.cancel();
    expect(find(board, '.moving [part~=piece]')).to.equal(null);
    await tap(board, 'a1');
    await tap(board, '.place');
    expect(movesOf(board)).to.eql(['a1']);
  });

  it('ignores a second finger', async () => {
    const board = await longPage();
    await swipe(middleOf(board, 'I1'), middleOf(board, 'j5'));
    const before = previewBox(board).toJSON();
    await touch.start(...middleOf(board, 'L5'), 1);
    await touch.move(...middleOf(board, 'c10'), 1);
    await touch.end(1);
    expect([heldPiece(board), previewBox(board).toJSON()]).to.eql(['I1', before]);
    await touch.move(...middleOf(board, 'p5'));
    expect(previewBox(board).x).to.be.above(before.x);
  });

  for (const mode of ['play', 'diagram', 'replay']) {
    it(`scrolls the page over an idle board in ${mode} mode`, async () => {
      const board = await longPage(`mode="${mode}"`);
      const [x, y] = middleOf(board, '.grid');
      await swipe([x, y + 100], [x, y - 100]);
      await touch.end();
      await until(() => scrollY > 0);
    });
  }
});
