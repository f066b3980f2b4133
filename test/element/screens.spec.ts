import { expect } from '@open-wc/testing';
import { emulate, hasMediaEmulation, hasPhoneViewport, setViewport } from '../support/input.js';
import { emptyBoard, wholeGame } from './games.js';
import { click, find, findAll, mount, settle, until } from './reader.js';

const MODES = {
  'a game with undo': 'players="3" allow-undo',
  'a game of two colours each': 'players="2"',
  'a game with a title': 'caption="Beat the house" computer="yellow" allow-undo',
  'a result': `players="2" allow-undo moves="${wholeGame({ players: 2 }).moves.join(' ')}"`,
  'a daily puzzle': 'puzzle="daily" difficulty="hard" date="2027-01-31"',
  'a puzzle for two colours': `mode="puzzle" position="blue: all/red: all/${emptyBoard(14)}"`,
  'a replay':
    'mode="replay" step="1" position="(;GM[Blokus]GN[Title](;1[a20]C[Small.])(;1[a20,b20]))"',
  'a lesson': 'mode="lesson"',
  'a lesson with a title': 'mode="lesson" caption="Learn to play" step="end"',
  'a lesson’s game': 'mode="lesson" step="7"',
  'a lesson’s exercise': 'mode="lesson" step="end"',
  'a live diagram': `mode="diagram" live position="blue: all/red: all/${emptyBoard(14)}"`,
  'a diagram’s exercise': 'mode="diagram" done="move a20"',
};

async function shown(attributes, style = '') {
  const board = await mount(
    `<style>body { margin: 0 8px }</style><div style="${style}"><blokus-board ${attributes}></blokus-board></div>`,
  );
  await until(() => find(board, '.board') && !find(board, '.tray > svg:empty'));
  await settle(board);
  return board;
}

const boxOf = (element) => element.getBoundingClientRect();
const visible = (board, selector) =>
  findAll(board, selector).filter((each) => each.checkVisibility());

/** Drawings that are displayed, but have been left no room. */
const squeezed = (board) =>
  visible(board, 'svg:not(svg *)')
    .filter((drawing) => boxOf(drawing).width * boxOf(drawing).height === 0)
    .map((drawing) => drawing.parentElement.getAttribute('class'));

function expectApart(board, selector) {
  const boxes = visible(board, selector).map(boxOf);
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  expect(
    boxes.filter((box, index) => boxes.slice(index + 1).some((other) => overlap(box, other))),
  ).to.eql([]);
  for (const { top, bottom } of boxes) {
    expect(
      [top, bottom].every((y) => y > boxOf(board).top - 1 && y < boxOf(board).bottom + 1),
    ).to.equal(true);
  }
}

(hasPhoneViewport ? describe : describe.skip)('a short screen', () => {
  for (const [width, height] of [
    [844, 340],
    [667, 300],
    [568, 320],
    [375, 553],
  ]) {
    it(`of ${width}×${height} holds board, hand and controls in every mode`, async () => {
      await setViewport(width, height);
      for (const [name, attributes] of Object.entries(MODES)) {
        const board = await shown(attributes);
        expect(board.offsetHeight, name).to.be.at.most(height);
        expect(find(board, '.grid').offsetWidth, name).to.be.above(165);
        expectApart(board, '.header, .status, .board, .tray, .controls');
        board.remove();
      }
    });
  }
});

describe('a field', () => {
  it('has text large enough that an iPhone does not zoom in on it', async () => {
    const pack = 'position="puzzle: A&#10;blue: I1/.&#10;puzzle: B&#10;blue: I2/.."';
    for (const attributes of [
      MODES['a daily puzzle'],
      MODES['a lesson'],
      `mode="puzzle" ${pack}`,
    ]) {
      const board = await shown(attributes);
      expect(getComputedStyle(find(board, 'input, select')).fontSize, attributes).to.equal('16px');
      board.remove();
    }
  });
});

describe('a caption', () => {
  it('is the title of a game or a lesson, as text', async () => {
    for (const mode of ['play', 'lesson']) {
      const board = await shown(`mode="${mode}" caption="<i>Our</i> club"`);
      expect(find(board, '.header [part=caption]').textContent).to.equal('<i>Our</i> club');
      board.remove();
    }
  });
});

describe('names at 320 px', () => {
  it('are whole, and long ones leave the height as it is', async () => {
    const short = await shown('', 'width: 320px');
    const long = await shown(
      'names="Alexandra, Bartholomew Longname, 李小龍, Wolfeschlegelstein"',
      'width: 320px',
    );
    expect(long.offsetHeight).to.equal(short.offsetHeight);
    for (const name of findAll(long, '.scoreboard bdi')) {
      expect(boxOf(name).right).to.be.at.most(boxOf(name.closest('li')).right);
      expect(name.scrollWidth).to.be.at.most(name.clientWidth + 1);
    }
  });
});

(document.fullscreenEnabled && hasMediaEmulation ? describe : describe.skip)('full screen', () => {
  it('is offered in the menu, and left the same way', async () => {
    const board = await shown('');
    for (const expected of [board, null]) {
      await click(board, '.menu');
      await click(board, '.fullscreen');
      await until(() => document.fullscreenElement === expected);
      await settle(board);
    }
  });
});

(hasMediaEmulation ? describe : describe.skip)('paper', () => {
  it('has every mode whole and dark on white, with the hand and no buttons', async () => {
    await emulate({ print: true, dark: true });
    for (const [name, attributes] of Object.entries(MODES)) {
      const board = await shown(attributes, 'background: #111; color: #eee');
      const { color, backgroundColor } = getComputedStyle(find(board, '.root'));
      expect([color, backgroundColor], name).to.eql(['rgb(0, 0, 0)', 'rgb(255, 255, 255)']);
      expect(
        visible(board, 'button:not(.tray *)').map((button) => button.className),
        name,
      ).to.eql([]);
      expect(visible(board, '.tray path, .hand path').length, name).to.be.above(0);
      expect(squeezed(board), name).to.eql([]);
      expectApart(board, '.header, .status, .board, .tray');
      board.remove();
    }
  });

  it('has the sentence that a step of reasoning is about, and its hand', async () => {
    const board = await shown('mode="puzzle" position="blue: I2/.."');
    board.play('a1,b1');
    await until(() => find(board, '.explain'));
    await click(board, '.explain');
    await until(() => find(board, '.in-hand'));
    await emulate({ print: true });
    expect(visible(board, '.notice')).to.have.length(1);
    expect(boxOf(find(board, '.in-hand path')).height).to.be.above(5);
  });

  it('has the verdict on a try in an exercise', async () => {
    const board = await shown('mode="diagram" done="move a20" retry="Think smaller."');
    board.play('a20,b20');
    await until(() => find(board, '.tryAgain.main'));
    await emulate({ print: true });
    expect(visible(board, '.notice')[0]?.textContent).to.equal('Think smaller.');
  });

  it('has the reason for the mistake that a review shows, and both hands', async () => {
    const board = await shown(
      'mode="replay" step="end" variant="duo" position="blue: I1 I3/yellow: I2/##...##/BB#####/B#####Y" moves="c3"',
    );
    await click(board, '.review');
    await until(() => find(board, '.mistakes div button'));
    await click(board, '.mistakes div button');
    expect(visible(board, '.hand path')).to.eql([]);
    await emulate({ print: true });
    expect(visible(board, '.notice')[0]?.textContent).to.match(/^This loses/);
    expect(visible(board, '.hand path')).to.have.length(2);
    expect(squeezed(board)).to.eql([]);
  });
});
