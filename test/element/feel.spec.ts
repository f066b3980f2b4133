/** How pieces move and sound. */
import { expect } from '@open-wc/testing';
import { emulate, hasMediaEmulation } from '../support/input.js';
import { boardWith, click, clickLabel, find, movesOf, placeByClicks, until } from './reader.js';

/** Calls `heard` for each call of a method, until the test ends. */
const restorers = [];
function spyOn(prototype, name, heard) {
  const original = prototype[name];
  prototype[name] = function (...values) {
    const result = original.apply(this, values);
    heard(this, result);
    return result;
  };
  restorers.push(() => (prototype[name] = original));
}
afterEach(() => restorers.splice(0).forEach((restore) => restore()));

describe('pieces in motion', () => {
  /** Where each layer's piece is when a motion of it begins. */
  function starts() {
    const seen = [];
    spyOn(Element.prototype, 'animate', (layer, animation) => {
      const box = layer.querySelector('[part~=piece]').getBoundingClientRect();
      seen.push({ layer: layer.getAttribute('class'), box });
      animation.finish();
    });
    return seen;
  }

  it('turn, flip and go to the next fit from exactly where they lay', async () => {
    const board = await boardWith('variant="duo" orientation="blue"');
    const seen = starts();
    await click(board, 'L5');
    await click(board, '.fit');
    for (const button of ['.turn', '.flip', '.fit', '.fit']) {
      const before = find(board, '.moving [part~=piece]').getBoundingClientRect();
      seen.length = 0;
      await click(board, button);
      const { box } = seen.find(({ layer }) => layer === 'moving');
      for (const side of ['left', 'top', 'right', 'bottom'])
        expect(box[side], `${button} ${side}`).to.be.closeTo(before[side], 1.5);
    }
  });

  it('settle when the reader places them, and come from the computer’s hand', async () => {
    const board = await boardWith('variant="duo" computer="yellow" level="easy"');
    const seen = starts();
    const settling = [];
    board.shadowRoot.addEventListener('animationstart', ({ target }) => {
      if (target.matches('.dropped')) settling.push(target.querySelector('[part~=piece]').part[1]);
    });
    await placeByClicks(board, 'e10');
    await until(() => seen.length && settling.length);
    const [computers] = seen;
    const hand = find(board, '.hand [part="piece yellow"]').getBoundingClientRect();
    expect(settling[0]).to.equal('blue');
    expect(computers.box.x + computers.box.width / 2).to.be.within(hand.left, hand.right);
    expect(computers.box.bottom).to.be.below(find(board, '.board').getBoundingClientRect().top);
  });

  (hasMediaEmulation ? it : it.skip)('hold still under reduced motion', async () => {
    await emulate({ reducedMotion: true });
    const board = await boardWith('variant="duo" computer="yellow" level="easy"');
    const seen = starts();
    await click(board, 'L5');
    expect(getComputedStyle(find(board, '.held')).animationName).to.equal('none');
    for (const button of ['.fit', '.turn', '.fit', '.place']) await click(board, button);
    await until(() => movesOf(board).length === 2);
    expect([seen, getComputedStyle(find(board, '.dropped')).animationName]).to.eql([[], 'none']);
  });
});

describe('sound', () => {
  let clicks;
  beforeEach(() => {
    clicks = 0;
    spyOn(AudioScheduledSourceNode.prototype, 'start', () => clicks++);
  });

  it('is off until the reader switches it on, and their choice is kept', async () => {
    const board = await boardWith('storage-key="key"');
    await placeByClicks(board, 'a20');
    expect(clicks).to.equal(0);
    await click(board, '.menu');
    await clickLabel(board, 'Sound');
    expect(clicks).to.equal(1);
    board.remove();
    await placeByClicks(await boardWith('storage-key="key"'), 't20');
    expect(clicks).to.equal(2);
  });

  it('is on if the writer says so, and can be switched off where there is no menu', async () => {
    const board = await boardWith('mode="diagram" live sound position="blue: I1 I2/.../..."');
    await placeByClicks(board, 'a1');
    await clickLabel(board, 'Sound');
    await placeByClicks(board, 'b2,c2');
    expect([movesOf(board).length, clicks]).to.eql([2, 1]);
  });
});
