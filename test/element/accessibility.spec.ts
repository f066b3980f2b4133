import { expect } from '@open-wc/testing';
import { emulate, hasMediaEmulation, press } from '../support/input.js';
import { emptyBoard, OPENED, wholeGame } from './games.js';
import {
  click,
  find,
  findAll,
  focused,
  mount,
  placeByClicks,
  settle,
  textOf,
  until,
} from './reader.js';

const RECORD = '(;GM[Blokus Duo];B[e10]C[Small.](;W[j5])(;W[j5,j6]))';

/** Attributes, and what the reader then does. */
const STATES = {
  'a game with a refused piece': [
    `players="3" computer="red" position="${OPENED}"`,
    (board) => placeByClicks(board, 'c2'),
  ],
  'the menu': ['variant="duo"', (board) => click(board, '.menu')],
  'a result': [
    `players="2" scoring="advanced" moves="${wholeGame({ players: 2 }).moves.join(' ')}"`,
  ],
  'a daily puzzle': ['puzzle="daily" difficulty="easy" date="2026-05-05"'],
  'a puzzle for two colours': [`mode="puzzle" position="blue: I1/red: I2/${emptyBoard(4)}"`],
  'a solved puzzle': ['mode="puzzle" position="blue: I1/../.."', (board) => board.play('a1')],
  'a diagram': [`mode="diagram" position="${OPENED}" trial="c3" caption="Corners" show="hands"`],
  'a live diagram': [`mode="diagram" live position="${OPENED}"`],
  'a replay': [`mode="replay" step="2" position="${RECORD}"`],
  'a lesson': ['mode="lesson" step="6"'],
  'an exercise': ['mode="lesson" step="18"'],
  'an error': ['players="9"'],
};

const PAGES = {
  'a light desktop page': 'background: #fff; color: #222',
  'a dark 320 px column': 'background: #14171c; color: #e6e8ec; width: 320px',
};

async function reach(state, page = '') {
  const [attributes, act] = STATES[state];
  const board = await mount(
    `<div style="${page}"><blokus-board ${attributes}></blokus-board><button>After</button></div>`,
  );
  await until(() => board.game || find(board, '.error'));
  await settle(board);
  await act?.(board);
  await settle(board);
  return board;
}

describe('accessibility', () => {
  for (const state of Object.keys(STATES)) {
    for (const [name, page] of Object.entries(PAGES)) {
      it(`axe finds nothing in ${state} on ${name}`, async () => {
        await import('axe-core/axe.min.js');
        const board = await reach(state, page);
        const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
        const { violations } = await globalThis.axe.run(board, {
          runOnly,
          resultTypes: ['violations'],
        });
        expect(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
        ).to.eql([]);

        const small = findAll(board, 'button, input').filter(
          ({ offsetWidth, offsetHeight }) =>
            offsetWidth && Math.min(offsetWidth, offsetHeight) < 24,
        );
        expect(small.map((target) => target.outerHTML)).to.eql([]);
      });
    }

    it(`Tab shows the focus at every stop of ${state}, and leaves`, async () => {
      const board = await reach(state);
      board.before(document.createElement('button'));
      board.previousElementSibling.focus();
      for (
        let stops = 0;
        stops < 25 && document.activeElement !== board.nextElementSibling;
        stops++
      ) {
        await press('Tab');
        const stop = focused(board);
        if (stop && stop.type !== 'date')
          expect(getComputedStyle(stop).outlineStyle, stop.outerHTML).to.not.equal('none');
      }
      expect(document.activeElement).to.equal(board.nextElementSibling);
    });
  }

  it('gives each colour an emblem of its own', async () => {
    const board = await mount('<blokus-board></blokus-board>');
    expect(
      new Set(
        findAll(board, '.scoreboard .swatch path:last-of-type').map((path) =>
          path.getAttribute('d'),
        ),
      ).size,
    ).to.equal(4);
  });

  (hasMediaEmulation ? describe : describe.skip)('with the reader’s settings', () => {
    for (const reducedMotion of [false, true]) {
      it(`${reducedMotion ? 'holds still' : 'animates'} when a puzzle is solved`, async () => {
        await emulate({ reducedMotion });
        const board = await mount(`<blokus-board ${STATES['a solved puzzle'][0]}></blokus-board>`);
        board.play('a1');
        await board.updateComplete;
        expect(getComputedStyle(find(board, '.confetti i')).animationName).to.equal(
          reducedMotion ? 'none' : 'burst',
        );
      });
    }

    it('keeps the pieces’ colours, and follows the text colour, under forced colours', async () => {
      await emulate({ forcedColors: true, dark: true });
      const board = await reach('a game with a refused piece', 'color: #222');
      const styleOf = (selector) => getComputedStyle(find(board, selector));
      expect(styleOf('.area [part="piece blue"]').fill).to.equal('rgb(31, 111, 235)');
      expect(styleOf('[part=coordinate]').color).to.equal(styleOf('.notice').color);
      expect(styleOf('.tray [aria-pressed=true]').outlineStyle).to.equal('solid');
    });

    it('prints the board without its buttons', async () => {
      await emulate({ print: true });
      const board = await reach('a result');
      const isShown = (selector) => find(board, selector).checkVisibility();
      expect(['.board', '.controls'].map(isShown)).to.eql([true, false]);
      expect(textOf(board, '.result')).to.contain('squares left');
    });
  });
});
