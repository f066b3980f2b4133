import { expect, fixture } from '@open-wc/testing';
import { mouse, wheel } from '../support/input.js';
import { respond } from '../support/pages.js';
import { OPENED, wholeGame } from './games.js';
import {
  click,
  find,
  findAll,
  heldPiece,
  middleOf,
  mount,
  movesOf,
  placeByDragging,
  pressAll,
  settle,
  textOf,
  until,
} from './reader.js';

const BOARD = '<blokus-board allow-undo></blokus-board>';
const MODES = [
  'players="3" allow-undo',
  'puzzle="daily" difficulty="easy"',
  'mode="replay" moves="a20"',
  'mode="lesson"',
];

/** Nothing is clipped by the frame, and the frame is within its parent. */
function expectContained(board) {
  const outer = board.parentElement.getBoundingClientRect();
  const parts = findAll(
    board,
    '.frame, .board, .controls button, .tray, .scoreboard li, .bar > *, .notice',
  );
  for (const part of parts) {
    const { left, right, bottom } = part.getBoundingClientRect();
    const overflow = Math.max(
      outer.left - left,
      right - outer.right,
      bottom - board.getBoundingClientRect().bottom,
    );
    expect(overflow, part.className).to.be.below(1);
  }
}

describe('a host page’s layout', () => {
  for (const [name, style] of Object.entries({
    scales: 'transform: scale(0.6); transform-origin: 0 0',
    translates: 'translate: 40px 30px',
    zooms: 'zoom: 0.7',
    'is right to left': 'direction: rtl',
  })) {
    it(`that ${name} has the piece land under the pointer`, async () => {
      const board = await mount(`<div style="${style}">${BOARD}</div>`);
      await placeByDragging(board, 't1');
      expect(movesOf(board)).to.eql(['t1']);
      // From the middle of a1 to that of the grid is 9.5 squares, and its last tenth is 8 further.
      const [first, middle, last] = ['a1', '.grid', 't1'].map((each) => middleOf(board, each)[0]);
      expect(last).to.be.above(middle + (Math.abs(middle - first) * 8) / 9.5);
    });
  }

  it('may shift and scroll in the middle of a drag', async () => {
    const board = await mount(`<p></p>${BOARD}<p style="height: 2000px"></p>`);
    await mouse.move(...middleOf(board, 'I1'));
    await mouse.down();
    await mouse.move(...middleOf(board, 'j10'));
    board.previousElementSibling.style.height = '300px';
    scrollTo(0, 220);
    await mouse.move(...middleOf(board, 'a20'));
    await mouse.up();
    expect(movesOf(board)).to.eql(['a20']);
  });

  for (const [name, markup, least] of [
    ['a closed <details>', `<details>${BOARD}</details>`, 400],
    ['a <dialog>', `<dialog>${BOARD}</dialog>`, 400],
    [
      'a flex cell',
      `<div style="display: flex; width: 700px"><p style="flex: 0 0 300px"></p><div>${BOARD}</div></div>`,
      300,
    ],
    ['a flex row', `<div style="display: flex">${BOARD}</div>`, 400],
    [
      'a grid cell',
      `<div style="display: grid; grid-template-columns: 1fr 1fr; width: 700px"><div>${BOARD}</div></div>`,
      280,
    ],
    ['a 320 px column', `<div style="width: 320px">${BOARD}</div>`, 280],
  ]) {
    it(`may hold the board in ${name}`, async () => {
      const board = await mount(markup);
      board.closest('dialog')?.showModal();
      board.closest('details')?.toggleAttribute('open');
      await settle(board);
      expectContained(board);
      expect(find(board, '.grid').offsetWidth).to.be.within(least, 560);

      await mouse.move(...middleOf(board, 'O4'));
      await mouse.down();
      const [x, y] = middleOf(board, 'Z4');
      await mouse.move(x, y);
      const piece = find(board, '.moving [part~=piece]').getBoundingClientRect();
      expect([piece.left < x && x < piece.right, piece.top < y && y < piece.bottom]).to.eql([
        true,
        true,
      ]);
      await mouse.move(...middleOf(board, 'a1'));
      await mouse.up();
      expect(movesOf(board)).to.eql(['a1,b1,a2,b2']);
    });
  }

  for (const attributes of MODES) {
    it(`with 200% text in 320 px has room for ${attributes}`, async () => {
      const board = await mount(
        `<style>html { font-size: 200% }</style><div style="width: 320px"><blokus-board ${attributes}></blokus-board></div>`,
      );
      await until(() => find(board, '.board'));
      expectContained(board);
      expect(getComputedStyle(find(board, '.status')).fontSize).to.equal('32px');
      expect(find(board, '.grid').offsetWidth).to.be.above(160);
    });
  }

  it('with aggressive CSS leaves the board as it was', async () => {
    const boxes = (board) =>
      findAll(board, '.grid, button, .notice').map((part) => [part.offsetWidth, part.offsetHeight]);
    const plain = boxes(await mount(BOARD));
    const css = `html { font-size: 62.5% } div, button, svg { all: revert; line-height: 3; letter-spacing: 4px; text-transform: uppercase;
      white-space: pre; text-align: right; text-indent: 3em; font-size: 30px; font-weight: 900 } * { box-sizing: content-box }`;
    expect(boxes(await mount(`<style>${css}</style>${BOARD}`))).to.eql(plain);
  });

  for (const mode of ['play', 'diagram']) {
    it(`scrolls under the wheel over an idle board in ${mode} mode`, async () => {
      const board = await mount(
        `<blokus-board mode="${mode}"></blokus-board><p style="height: 2000px"></p>`,
      );
      await wheel(...middleOf(board, '.grid'), 200);
      await until(() => scrollY > 0);
    });
  }

  it('with many boards shares nothing, and keeps the keys that no board handles', async () => {
    const small = `<blokus-board style="width: 320px" position="${OPENED}"></blokus-board>`;
    const one = await mount(`<div style="display: flex">${small}${small}</div>`);
    const other = one.nextElementSibling;
    const heard = [];
    one.parentNode.addEventListener('keydown', ({ key, defaultPrevented }) =>
      heard.push([key, defaultPrevented]),
    );
    await click(other, 'I2');
    await click(one, 'I3');
    await pressAll(one, 'r', 'x', 'n', 'Escape', 'r');
    expect([heldPiece(one), heldPiece(other), find(other, '[part~=trial]')]).to.eql([
      undefined,
      'I2',
      null,
    ]);
    expect(heard).to.eql([
      ['x', false],
      ['r', false],
    ]);
    expect(one.parentNode.querySelector('[id]')).to.equal(null);
  });

  it('keeps markup in names and comments as text', async () => {
    const markup = '<img src=x>';
    const board = Object.assign(await mount('<blokus-board mode="replay"></blokus-board>'), {
      position: `(;GM[Blokus]P1[${markup}]C[${markup}])`,
    });
    await settle(board);
    expect([find(board, 'img'), textOf(board, 'bdi'), textOf(board, '.comment')]).to.eql([
      null,
      markup,
      markup,
    ]);
  });
});

describe('the element’s height', () => {
  const finished = wholeGame({ players: 2 }).moves.join(' ');
  for (const width of [320, 500, 600, 900]) {
    it(`at ${width} px is what the manual’s rule reserves, before and after content loads`, async () => {
      const manual = await (await fetch('/docs/reference/pages.md')).text();
      const [rule] = /blokus-board:not\(:defined\)[^}]*\}/.exec(manual);
      const column = (markup) => `<div style="width: ${width}px">${markup}</div>`;
      const standIn = await fixture(
        column(`<style>${rule.replace('blokus-board', 'not-yet')}</style><not-yet></not-yet>`),
      );
      for (const attributes of [
        ...MODES,
        `players="2" moves="${finished}"`,
        `src="${respond(OPENED, { delay: 150 })}"`,
      ]) {
        const board = await mount(column(`<blokus-board ${attributes}></blokus-board>`));
        const before = board.offsetHeight;
        await until(() => find(board, '.board'));
        expect([before, board.offsetHeight], attributes.slice(0, 30)).to.eql([
          standIn.offsetHeight,
          standIn.offsetHeight,
        ]);
        board.remove();
      }
    });
  }
});
