/** Where a device cannot be had, these send the events that its documentation describes. */
import { expect } from '@open-wc/testing';
import { hasTouch, mouse, setViewport, touch } from '../support/input.js';
import { emptyBoard, OPENED } from './games.js';
import {
  boardWith,
  click,
  find,
  focused,
  heldPiece,
  middleOf,
  mount,
  movesOf,
  pressAll,
  settle,
  spoken,
  tap,
  textOf,
} from './reader.js';

const previewOf = (board) => find(board, '.moving [part~=piece]')?.getAttribute('d');

/** Sends events to a square or a piece. Each is a type, or a type and what is special about it. */
async function send(board, what, shared, ...events) {
  const [clientX, clientY] = middleOf(board, what);
  const target = board.shadowRoot.elementFromPoint(clientX, clientY);
  for (const [type, own] of events.map((each) => [each].flat())) {
    const options = { bubbles: true, composed: true, cancelable: true, isPrimary: true };
    target.dispatchEvent(
      new PointerEvent(type, { ...options, clientX, clientY, ...shared, ...own }),
    );
  }
  await settle(board);
}

describe('a keyboard', () => {
  const keydown = (board, options) =>
    focused(board).dispatchEvent(
      new KeyboardEvent('keydown', { bubbles: true, cancelable: true, ...options }),
    );

  it('turns by the R key of a Russian layout, and by the letter R of a Dvorak one', async () => {
    const board = await boardWith();
    await click(board, 'L4');
    await mouse.move(...middleOf(board, 'j10'));
    const changes = [];
    for (const [key, code] of [
      ['к', 'KeyR'],
      ['r', 'KeyO'],
      ['p', 'KeyR'],
    ]) {
      const before = previewOf(board);
      keydown(board, { key, code });
      await settle(board);
      changes.push(previewOf(board) !== before);
    }
    expect(changes).to.eql([true, true, false]);
  });

  it('keeps its cursor in the viewport', async () => {
    const board = await mount('<p style="height: 600px"></p><blokus-board></blokus-board>');
    find(board, '.grid').focus({ preventScroll: true });
    await pressAll(board, 'PageDown');
    await settle(board);
    expect(find(board, '#a1').getBoundingClientRect().bottom).to.be.at.most(innerHeight + 1);
  });

  it('shows the focus on a held piece outside its border', async () => {
    const board = await boardWith();
    find(board, '[data-piece=I2]').focus();
    await pressAll(board, 'Enter', 'Tab');
    const { outlineStyle, outlineOffset } = getComputedStyle(focused(board));
    expect([heldPiece(board), focused(board).dataset.piece]).to.eql(['I2', 'I2']);
    expect([outlineStyle, parseFloat(outlineOffset) > 0]).to.eql(['dashed', true]);
  });
});

describe('a press', () => {
  it('with Ctrl on a Mac turns the piece, and does not place it', async () => {
    const board = await boardWith();
    await click(board, 'I2');
    await mouse.move(...middleOf(board, 'a1'));
    const before = previewOf(board);
    const press = { pointerType: 'mouse', ctrlKey: true };
    await send(board, 'a1', press, 'pointerdown', 'contextmenu', 'pointerup', [
      'click',
      { detail: 1 },
    ]);
    expect([movesOf(board), previewOf(board) === before]).to.eql([[], false]);
  });

  it('with a pen that slides a little is a tap, and must be confirmed', async () => {
    const board = await boardWith(`position="${OPENED}"`);
    for (const what of ['I1', 'e5', 'c3']) {
      const slid = { clientX: middleOf(board, what)[0] + 9 };
      const events = [
        'pointerdown',
        ['pointermove', slid],
        ['pointerup', slid],
        ['click', { detail: 1 }],
      ];
      await send(board, what, { pointerType: 'pen' }, ...events);
    }
    expect(movesOf(board)).to.eql([]);
    await click(board, '.place');
    expect(movesOf(board)).to.eql(['c3']);
  });

  for (const detail of [0, 1]) {
    it(`by a screen reader, with a count of ${detail} and no press, goes to its square`, async () => {
      const board = await boardWith(`position="${OPENED}"`);
      const bare = detail ? { detail } : { clientX: 0, clientY: 0 };
      await send(board, 'I1', bare, 'click');
      expect(spoken(board)).to.equal('a3. This placement is allowed. Press H to hear the keys.');
      await send(board, 'c3', bare, 'click');
      expect(spoken(board)).to.equal('c3. This placement is allowed.');
      await send(board, '.place', bare, 'click');
      expect(movesOf(board)).to.eql(['c3']);
    });
  }

  (hasTouch ? it : it.skip)('with a finger that slides 7 px is a tap', async () => {
    await setViewport(375, 667);
    const board = await boardWith(`position="${OPENED}"`);
    await tap(board, 'I1');
    await tap(board, 'e5');
    const [x, y] = middleOf(board, 'c3');
    await touch.start(x, y);
    await touch.move(x + 7, y);
    await touch.end();
    await tap(board, '.place');
    expect(movesOf(board)).to.eql(['c3']);
  });
});

describe('a double tap', () => {
  /** A real second tap could be late on a busy machine, so both are sent at once, a frame apart. */
  async function doubleTap(board, what) {
    const [clientX, clientY] = middleOf(board, what);
    const options = { bubbles: true, composed: true, cancelable: true, clientX, clientY };
    for (const event of [1, 2].map((detail) => new MouseEvent('click', { ...options, detail }))) {
      board.shadowRoot.elementFromPoint(clientX, clientY).dispatchEvent(event);
      await settle(board);
    }
  }

  it('on Place does not hit what the end of the game puts there', async () => {
    const board = await boardWith(
      'allow-undo variant="duo" position="blue: I1/yellow: none/../.."',
    );
    await click(board, 'I1');
    await click(board, '.fit');
    await doubleTap(board, '.place');
    expect(board.game.over).to.equal(true);
  });

  it('on Close spends no hint, and on Menu closes nothing', async () => {
    const board = await boardWith(
      `style="width: 360px" mode="puzzle" position="blue: I1 I2/${emptyBoard(3)}"`,
    );
    await doubleTap(board, '.menu');
    const before = textOf(board, '.notice');
    board.shadowRoot.querySelector('.close').focus();
    await new Promise((resolve) => setTimeout(resolve, 420));
    await doubleTap(board, '.close');
    expect([find(board, '.sheet, progress'), textOf(board, '.notice')]).to.eql([null, before]);
  });

  it('on a lesson’s Next skips no step', async () => {
    const board = await boardWith(
      'mode="lesson"',
      '<pre>step: A\n..\nstep: B\n..\nstep: C\n..</pre>',
    );
    await doubleTap(board, '.next');
    expect(textOf(board, '.bar b')).to.equal('B');
  });

  it('on a control that stays the same counts twice', async () => {
    const board = await boardWith('mode="replay" moves="a20 t20 t1"');
    await doubleTap(board, '.forward');
    expect(movesOf(board)).to.have.length(2);
  });
});
