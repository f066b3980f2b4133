import { expect } from '@open-wc/testing';
import { readLink, writeLink } from '../../src/element/play/friend/link.js';
import { OPENED, wholeGame } from './games.js';
import {
  boardWith,
  click,
  detailsOf,
  find,
  findAll,
  mount,
  movesOf,
  placeByClicks,
  settle,
  textOf,
  until,
} from './reader.js';

const { href } = location;
afterEach(() => history.replaceState(null, '', href));

const inner = (board) => find(board, 'blokus-board');
const bar = (board) => textOf(board, '.friends p');
const linkIn = (url) => /blokus-game=(.*)/.exec(url)[1];
const duo = (moves, rest = {}) =>
  writeLink({
    board: '0',
    id: 'abcdefgh',
    variant: 'duo',
    players: 2,
    level: 1,
    computers: [],
    resigned: [],
    moves: moves.map(String),
    ...rest,
  });

async function opened(board) {
  await until(() => find(board, '.friends, .sheet'));
  await settle(board);
  return board;
}

/** A device has storage of its own, and one page open at a time. */
function device() {
  let [stored, board] = [{}, undefined];
  return {
    async open(link, markup = '<blokus-board></blokus-board>') {
      Object.assign(localStorage, stored);
      history.replaceState(null, '', link === undefined ? href : `#blokus-game=${link}`);
      board = await mount(markup);
      return link === undefined ? board : opened(board);
    },
    /** Returns the link in its address. */
    close() {
      board.parentElement.remove();
      stored = { ...localStorage };
      localStorage.clear();
      return location.hash && linkIn(location.hash);
    },
  };
}

async function invite(board, choices = {}) {
  await click(board, '.opponent');
  await until(() => find(board, '.chooser'));
  for (const [label, value] of Object.entries({ Opponent: 'A friend, by link', ...choices })) {
    const field = findAll(board, '.chooser label').find(
      (each) => each.firstElementChild.textContent === label,
    );
    Object.assign(field.lastElementChild, { value }).dispatchEvent(new Event('change'));
    await settle(board);
  }
  await click(board, '.newGame');
  await until(() => inner(board));
  await settle(board);
}

async function sentBy(board) {
  let sent;
  Object.defineProperty(navigator, 'share', {
    value: async ({ text }) => (sent = text),
    configurable: true,
  });
  await click(board, '.sendLink');
  Reflect.deleteProperty(navigator, 'share');
  return sent;
}

describe('a game by link', () => {
  it('goes to a friend and back, and leaves the board’s own game alone', async () => {
    const [ann, bob] = [device(), device()];
    const markup = '<blokus-board storage-key="own" names="Me"></blokus-board>';
    let board = await ann.open(undefined, markup);
    await invite(board, { Game: 'Duo, small board' });
    expect(await sentBy(board)).to.equal(undefined);
    await placeByClicks(inner(board), 'e10');
    const message = await sentBy(board);
    expect(message).to.match(/^Play Blokus with me:\nhttp/);
    expect([board.seat, board.variant, detailsOf(board, 'move').length]).to.eql([
      null,
      'classic',
      1,
    ]);
    await expect(board).to.be.accessible();
    ann.close();

    board = await bob.open(linkIn(message), markup);
    expect(textOf(inner(board), '.headline')).to.equal('Your turn, with yellow');
    expect([board.play('j5'), board.play('f11')]).to.eql([true, false]);
    board = await ann.open(bob.close(), markup);
    expect([movesOf(board), board.play('f11,f12')]).to.eql([['e10', 'j5'], true]);
    await click(board, '.leaveGame');
    expect([movesOf(board), board.game.rules.variant, location.hash]).to.eql([[], 'classic', '']);
  });

  it('goes round three people, with the computer in the spare seat', async () => {
    const devices = [device(), device(), device()];
    let board = await devices[0].open();
    await invite(board, { Friends: '2, and the computer', Level: '1, easiest' });
    for (const [index, color] of ['blue', 'yellow', 'red', 'blue', 'yellow'].entries()) {
      expect(textOf(inner(board), '.headline')).to.equal(`Your turn, with ${color}`);
      board.play(board.game.legalMoves().at(-1));
      await settle(board);
      await until(() => find(board, '.sendLink.main'));
      board = await devices[(index + 1) % 3].open(devices[index % 3].close());
    }
    expect(movesOf(board)).to.have.length(6);
  });

  it('is not taken back by an older link, nor changed by one that contradicts it', async () => {
    const bob = device();
    (await bob.open(duo(['e10']))).play('j5');
    for (const [moves, message] of [
      [['e10'], /older link/],
      [['e10,e11'], /other moves than were played here/],
    ]) {
      bob.close();
      const board = await bob.open(duo(moves));
      expect([movesOf(board), board.play('f11,f12')]).to.eql([['e10', 'j5'], false]);
      expect(bar(board)).to.match(message);
    }
    bob.close();
    expect(movesOf(await bob.open(duo(['j5'], { id: 'anotherG' })))).to.eql(['j5']);
  });

  it('follows a new link in the open page', async () => {
    const board = await device().open(duo(['e10']));
    board.play('j5');
    history.replaceState(null, '', `#blokus-game=${duo(['e10', 'j5', 'f11,f12'])}`);
    dispatchEvent(new Event('hashchange'));
    await until(() => movesOf(board).length === 3);
  });

  for (const [link, attributes, cause] of [
    [duo(['e10', 'j5']).slice(0, -7), '', /cut off/],
    [duo(['e10']).replace('d1', 'd2'), '', /has been changed/],
    [duo(['a1']), '', /another start/],
    [duo(['e10']), `position="${OPENED}"`, /another start/],
  ]) {
    it(`names the cause ${cause}, and stores nothing`, async () => {
      const board = await device().open(link, `<blokus-board ${attributes}></blokus-board>`);
      expect(textOf(board, '.sheet p')).to.match(cause);
      expect([inner(board), localStorage.length]).to.eql([null, 0]);
    });
  }

  it('opens on the board that it was begun on, with its start', async () => {
    const markup = `<blokus-board mode="diagram"></blokus-board><blokus-board></blokus-board>
      <blokus-board position="${OPENED}" players="2" scoring="advanced" moves="c3"></blokus-board>`;
    const begun = (await mount(markup)).parentElement.lastElementChild;
    begun.scrollIntoView();
    await invite(begun);
    begun.parentElement.remove();
    const boards = [...(await mount(markup)).parentElement.children];
    await opened(boards[2]);
    scrollTo(0, 0);
    expect([inner(boards[1]), movesOf(boards[2]), boards[2].game.rules.scoring]).to.eql([
      null,
      ['c3'],
      'advanced',
    ]);
  });

  it('gives both sides the result, the review and one rematch, with the colours changed', async () => {
    const { moves, winners } = wholeGame({ variant: 'duo' });
    const rematches = [];
    for (const player of [0, 1]) {
      const own = device();
      (await own.open(duo(moves.slice(0, player)))).play(moves[player]);
      own.close();
      const board = await own.open(duo(moves));
      expect(textOf(inner(board), '.headline') === 'You win!').to.equal(winners[0] === player);
      expect(find(inner(board), '.review')).not.to.equal(null);
      await click(board, '.rematch');
      await settle(board);
      expect([movesOf(board), board.play('e10')]).to.eql([[], player === 1]);
      rematches.push(readLink(own.close()).id);
    }
    expect(new Set(['abcdefgh', ...rematches]).size).to.equal(2);
  });

  it('carries a resignation', async () => {
    const [ann, bob] = [device(), device()];
    (await ann.open(duo([]))).press('resign');
    const board = await bob.open(ann.close());
    expect(textOf(inner(board), '.headline')).to.equal('You win!');
  });

  it('is not offered, or opened, where the writer has left the choice out', async () => {
    history.replaceState(null, '', `#blokus-game=${duo(['e10'])}`);
    const board = await boardWith('controls="undo"');
    await settle(board);
    expect([inner(board), movesOf(board)]).to.eql([null, []]);
  });
});
