import { expect } from '@open-wc/testing';
import { hasMediaEmulation, hasPhoneViewport, setViewport } from '../support/input.js';
import { wholeGame } from './games.js';
import {
  boardWith,
  click,
  clickLabel,
  find,
  findAll,
  mount,
  settle,
  textOf,
  until,
} from './reader.js';

const { moves } = wholeGame({ variant: 'duo' });
const ATTRIBUTES = 'variant="duo" allow-undo storage-key="k" level="easy"';

/** Each opens a sheet over a game that has one move to go. Clicks are tested elsewhere. */
const SHEETS = {
  'the menu': ['.menu'],
  'the question before a new game': ['.menu', '.newGame'],
  'the question before resigning': ['.menu', '.resign'],
  'the choice of opponent': ['.menu', '.opponent'],
};

const CHANGES = {
  'the computer ends the game': (board) => {
    board.computer = 'blue yellow';
    return until(() => board.game.over);
  },
  'a script ends the game': (board) => board.play(moves.at(-1)),
  'the last move arrives': (board) => board.sync(moves),
  'a move is taken back elsewhere': (board) => board.sync(moves.slice(0, 4)),
  'the other player resigns': (board) => board.sync(moves.slice(0, -1), { resigned: [1] }),
  'another board ends the game': async () => (await boardWith(ATTRIBUTES)).play(moves.at(-1)),
  'a script undoes': (board) => board.undo(),
  'a script resets': (board) => board.reset(),
  'the reader loses their seat': (board) => (board.seat = 'none'),
  'the controls are removed': (board) => (board.controls = 'none'),
};

const shownButtons = (board) =>
  findAll(board, '.controls button').filter((each) => each.offsetWidth);

describe('a sheet over a game that changes', () => {
  for (const [sheet, presses] of Object.entries(SHEETS)) {
    for (const [change, make] of Object.entries(CHANGES)) {
      it(`leaves a way on from ${sheet} when ${change}`, async () => {
        const board = await boardWith(ATTRIBUTES);
        board.sync(moves.slice(0, -1));
        for (const button of presses) {
          await until(() => find(board, button));
          find(board, button).click();
        }
        await settle(board);
        await until(() => find(board, '.sheet'));
        await make(board);
        await settle(board);
        if (board.game.over) expect(find(board, '.question')).to.equal(null);
        shownButtons(board)
          .find((each) => each.matches('.close, .keepGoing'))
          ?.click();
        await settle(board);
        expect(find(board, '.sheet')).to.equal(null);
        expect(find(board, '.tray, .result').offsetWidth).to.be.above(0);
      });
    }
  }
});

describe('the choice of opponent', () => {
  (hasPhoneViewport ? it : it.skip)('comes into view on a phone', async () => {
    await setViewport(390, 720);
    const board = await mount('<div style="height: 400px"></div><blokus-board></blokus-board>');
    await click(board, '.opponent');
    await until(() => find(board, '.chooser'));
    const { top, bottom } = find(board, '.sheet').getBoundingClientRect();
    scrollTo(0, 0);
    expect([top >= 0, bottom <= 721]).to.eql([true, true]);
  });

  it('says Cancel once there is a choice to drop, and then that nothing changed', async () => {
    const board = await boardWith();
    await click(board, '.duo');
    await until(() => find(board, '.chooser'));
    await clickLabel(board, 'Cancel');
    expect(textOf(board, '.notice')).to.match(/^Nothing was changed/);
    expect(board.game.rules.variant).to.equal('classic');
  });
});

(document.fullscreenEnabled && hasMediaEmulation ? describe : describe.skip)('full screen', () => {
  it('can be left once the game has ended', async () => {
    const board = await boardWith('variant="duo"');
    await click(board, '.menu');
    await click(board, '.fullscreen');
    await until(() => document.fullscreenElement);
    board.sync(moves);
    await settle(board);
    await click(board, '.fullscreen');
    await until(() => !document.fullscreenElement && !find(board, '.fullscreen'));
  });
});
