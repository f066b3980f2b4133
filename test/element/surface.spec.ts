/** The surface alone, in an element that has no mode and no game of its own. */
import { expect, fixture } from '@open-wc/testing';
import { LitElement } from 'lit';
import { figureOf } from '../../src/draw/figure.js';
import { Host } from '../../src/element/shell/host.js';
import { SHELL_STYLES } from '../../src/element/shell/styles.js';
import { SURFACE_STYLES } from '../../src/element/surface/styles.js';
import { Surface } from '../../src/element/surface/surface.js';
import { surfaceView } from '../../src/element/surface/view.js';
import { squareOf } from '../../src/engine/cells.js';
import { Game } from '../../src/engine/index.js';
import { mouse } from '../support/input.js';
import { OPENED } from './games.js';
import { click, find, heldPiece, middleOf, settle, textOf } from './reader.js';

const game = Game.start({ position: `blue: I1 I2/red: I3/${OPENED}` });
const figure = figureOf(game);

class BareSurface extends LitElement {
  static styles = [SHELL_STYLES, SURFACE_STYLES];
  access = 'place';
  intents = [];
  surface = new Surface(
    new Host(this),
    () => ({ figure, start: game.position, access: this.access, colors: ['blue', 'red'] }),
    {
      place: (move) => !this.intents.push(['place', move]),
      press: (cell) => this.intents.push(['press', squareOf(cell)]),
      choose: (color) => this.intents.push(['choose', color]),
    },
  );

  render() {
    return surfaceView(this.surface, { actions: [] });
  }
}
customElements.define('bare-surface', BareSurface);

async function surfaceWith(access) {
  const element = await fixture(
    '<bare-surface style="width: 400px; container-type: inline-size"></bare-surface>',
  );
  element.access = access;
  element.requestUpdate();
  await settle(element);
  return element;
}

describe('a surface', () => {
  it('sends intents, and changes nothing itself', async () => {
    const element = await surfaceWith('place');
    for (const what of ['g7', '[data-key=red]', 'I2', 'c3']) await click(element, what);
    expect(element.intents).to.eql([
      ['press', 'g7'],
      ['choose', 'red'],
      ['place', 'c3,d3'],
    ]);
    expect([heldPiece(element), find(element, '#c3').ariaLabel]).to.eql(['I2', 'c3, open corner']);
  });

  for (const [access, expected, notice] of [
    ['place', [true, true, true], /^It fits here/],
    ['try', [true, true, false], /^Wait for your turn/],
    ['hold', [true, false, false], /^Hands off/],
    ['look', [false, false, false], /^Pick a piece/],
  ]) {
    it(`with access "${access}" lets a piece be held, laid and placed: ${expected}`, async () => {
      const element = await surfaceWith(access);
      await click(element, 'I1');
      await mouse.move(...middleOf(element, 'c3'));
      const canPlace = !!find(element, '.place:not([aria-disabled])');
      expect([!!heldPiece(element), !!find(element, '[part~=trial]'), canPlace]).to.eql(expected);
      expect(textOf(element, '.notice')).to.match(notice);
    });
  }

  it('gives each wrong place its own reason after a refusal, and none to a legal one', async () => {
    const element = await surfaceWith('place');
    await click(element, 'I1');
    element.surface.refuse('blue', 'occupied');
    const notices = [];
    for (const square of ['c1', 'c3', 'f6']) {
      await mouse.move(...middleOf(element, square));
      notices.push(textOf(element, '.notice'));
    }
    expect(notices.join('|')).to.match(
      /^Blue may touch.*\|It fits here.*\|The piece must touch blue/,
    );
  });

  it('draws a piece that is not yet confirmed paler than those that are placed', async () => {
    const element = await surfaceWith('place');
    await click(element, 'I1');
    await mouse.move(...middleOf(element, 'c3'));
    const opacityOf = (selector) => Number(getComputedStyle(find(element, selector)).fillOpacity);
    expect(opacityOf('.moving [part~=piece]')).to.be.below(0.7 * opacityOf('.area [part~=piece]'));
  });

  it('draws each piece of the tray inside its button', async () => {
    const element = await surfaceWith('place');
    await click(element, 'I2');
    await settle(element);
    const { x, y, width, height } = find(
      element,
      '.tray > svg [part~=piece]',
    ).getBoundingClientRect();
    const [middleX, middleY] = middleOf(element, 'I1');
    expect(Math.hypot(x + width / 2 - middleX, y + height / 2 - middleY)).to.be.below(2);
  });
});
