import { expect } from '@open-wc/testing';
import { renderSvg } from '../../src/draw/index.js';
import { hasTouch, touch } from '../support/input.js';
import { boardWith, click, find, findAll, middleOf, movesOf, pressAll, settle } from './reader.js';

/** The square that is drawn at the bottom left. */
function nearest(board) {
  const away = ({ left, top }) => left - top;
  return findAll(board, '[role=gridcell]').sort(
    (a, b) => away(a.getBoundingClientRect()) - away(b.getBoundingClientRect()),
  )[0].id;
}

const isAround = ({ left, right, top, bottom }, [x, y]) =>
  left < x && x < right && top < y && y < bottom;
const boxOf = (board, selector) => find(board, selector).getBoundingClientRect();

describe('orientation', () => {
  const CORNERS = { blue: 'a5', yellow: 'g5', red: 'g1', green: 'a1' };
  const WIDE = 'blue: I1 L4/......./......./......./......./.......';

  for (const [color, corner] of Object.entries(CORNERS)) {
    it(`puts ${color}’s corner nearest, and pieces go where they are pointed and steered`, async () => {
      const position = WIDE.replace('blue', color);
      const board = await boardWith(
        `mode="diagram" live orientation="${color}" position="${position}"`,
      );
      expect(nearest(board)).to.equal(corner);
      await click(board, 'I1');
      await click(board, corner);
      expect(movesOf(board)).to.eql([corner]);
      await Promise.all(board.shadowRoot.getAnimations().map(({ finished }) => finished));
      expect(isAround(boxOf(board, '[part=last-move]'), middleOf(board, corner))).to.equal(true);

      await click(board, 'L4');
      await click(board, 'd3');
      const isWide = (selector) => boxOf(board, selector).width > boxOf(board, selector).height;
      expect(isWide('.moving [part~=piece]')).to.equal(true);
      const before = boxOf(board, '.moving [part~=piece]');
      await pressAll(board, 'ArrowUp');
      const after = boxOf(board, '.moving [part~=piece]');
      expect([Math.round(after.x - before.x), after.y < before.y]).to.eql([0, true]);
    });
  }

  it('goes by where the colour really started, at every step', async () => {
    for (const mode of ['diagram', 'replay']) {
      const board = await boardWith(`mode="${mode}" orientation="blue" moves="t1 a1" step="0"`);
      const turnOf = () => find(board, '[part=squares]').getAttribute('transform');
      expect(turnOf()).to.equal('rotate(90)');
      board.goTo('end');
      await settle(board);
      expect(turnOf()).to.equal('rotate(90)');
    }
  });

  it('is the same drawing as renderSvg, with its text upright and beside its square', async () => {
    const options = { orientation: 'yellow', marks: 'b1=A', trial: 'g5' };
    const board = Object.assign(await boardWith(`mode="diagram" position="${WIDE}"`), options);
    await settle(board);
    const picture = new DOMParser().parseFromString(renderSvg(WIDE, options), 'image/svg+xml');
    const paths = (all) =>
      all.map((path) => ['d', 'transform'].map((name) => path.getAttribute(name)));
    expect(paths(findAll(board, 'path'))).to.eql(paths([...picture.querySelectorAll('path')]));
    const placeOf = (text) =>
      [...picture.querySelectorAll('text')]
        .find(({ textContent }) => textContent === text)
        .getAttribute('transform')
        .match(/^translate\((\S+) (\S+)\) scale/);
    expect([placeOf('A')[1], placeOf('A')[2]]).to.eql([placeOf('b')[1], placeOf('1')[2]]);
  });

  (hasTouch ? it : it.skip)('keeps a dragged piece above the finger', async () => {
    const board = await boardWith('orientation="yellow"');
    const [x, y] = middleOf(board, 'j12');
    await touch.start(...middleOf(board, 'T5'));
    await touch.move(x, y);
    const { left, right, bottom } = boxOf(board, '.moving [part~=piece]');
    expect([left < x && x < right, bottom < y - 30]).to.eql([true, true]);
  });
});
