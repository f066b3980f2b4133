import { expect } from '@open-wc/testing';
import { OPENED } from './games.js';
import {
  boardWith,
  cardsOf,
  click,
  clickLabel,
  detailsOf,
  find,
  findAll,
  middleOf,
  movesOf,
  settle,
  until,
} from './reader.js';

const fieldsOf = (board) =>
  Object.fromEntries(
    findAll(board, '.chooser label').map((label) => [
      label.firstElementChild.textContent,
      label.lastElementChild,
    ]),
  );
const shown = (board) =>
  Object.values(fieldsOf(board)).map((select: HTMLSelectElement) => select.value);
const robotsOf = (board) =>
  findAll(board, '[part=player]').map((card) => !!card.querySelector('i'));

async function open(board) {
  if (!find(board, '.opponent')) await click(board, '.menu');
  await click(board, '.opponent');
  await until(() => find(board, '.chooser'));
  return board;
}

/** The list of a `<select>` is the browser's own, and no driver can press it. */
async function choose(board, choices, button = 'New game') {
  await open(board);
  for (const [label, value] of Object.entries(choices)) {
    Object.assign(fieldsOf(board)[label], { value }).dispatchEvent(new Event('change'));
    await settle(board);
  }
  await clickLabel(board, button);
}

function reload(board, attributes = '') {
  board.parentElement.remove();
  return boardWith(attributes);
}

const DUO_AS_YELLOW = {
  Opponent: 'The computer',
  Level: '2',
  Game: 'Duo, small board',
  'Your colour': 'Yellow',
};

describe('choosing an opponent', () => {
  it('sets up the game, leaves the attributes alone, and is remembered without a key', async () => {
    const board = await boardWith('first="red" scoring="advanced"');
    await choose(board, DUO_AS_YELLOW);
    await until(() => board.game.turn === 'yellow');
    expect(board.game.rules).to.include({ variant: 'duo', scoring: 'advanced' });
    expect([board.variant, board.computer, board.level]).to.eql(['classic', [], 'medium']);
    expect([detailsOf(board, 'ready').length, detailsOf(board, 'loaderror')]).to.eql([2, []]);
    expect(Object.keys(localStorage)).to.eql(['blokus-board choices']);

    const again = await reload(board, 'first="red" scoring="advanced"');
    expect(shown(await open(again))).to.eql(Object.values(DUO_AS_YELLOW));
    await expect(again).to.be.accessible();
    for (const other of ['', 'first="red" scoring="advanced" controls="restart"']) {
      expect((await boardWith(other)).game.rules.variant, other).to.equal('classic');
    }
  });

  it('stores nothing until the reader has chosen, and steps aside once they play', async () => {
    const board = await boardWith('computer="yellow red green" level="7"');
    expect(shown(await open(board))).to.eql(['The computer', '7', 'Classic, for 4', 'Blue']);
    await click(board, '.close');
    const { height } = find(board, '.board').getBoundingClientRect();
    board.play('a20');
    await settle(board);
    expect([localStorage.length, find(board, '.opponent')]).to.eql([0, null]);
    expect(find(board, '.board').getBoundingClientRect().height).to.equal(height);
  });

  it('asks before it wipes a game, and can change the opponent within one', async () => {
    const board = await boardWith('storage-key="k"');
    board.play('a20');
    await settle(board);
    await choose(board, { Game: 'Duo, small board' });
    await clickLabel(board, 'Keep playing');
    expect(movesOf(board)).to.eql(['a20']);
    await choose(board, { Opponent: 'The computer', Level: '1, easiest' }, 'Continue');
    await until(() => movesOf(board).length > 1);
    await choose(board, { Game: 'Duo, small board' });
    await click(board, '[data-key=confirm]');
    expect([board.game.rules.variant, movesOf(board)]).to.eql(['duo', []]);
    board.play('e10');
    expect(movesOf(await reload(board, 'storage-key="k"'))[0]).to.equal('e10');
    expect(Object.keys(localStorage)).to.eql(['k']);
  });

  it('keeps the game if New game is pressed again in the same place', async () => {
    const board = await boardWith();
    board.play('a20');
    await settle(board);
    await open(board);
    const place = middleOf(board, '.newGame');
    await click(board, '.newGame');
    expect(board.shadowRoot.elementFromPoint(...place).closest('button').className).to.equal(
      'keepGoing',
    );
  });

  it('draws the hands of the new game at one size', async () => {
    const board = await boardWith('variant="duo"');
    await choose(board, { Game: 'Classic, for 4' });
    const widths = findAll(board, '.scoreboard .hand').map((hand) => hand.viewBox.baseVal.width);
    expect([widths.length, new Set(widths).size]).to.eql([4, 1]);
  });

  it('is followed by another board with the same key', async () => {
    const board = await boardWith('storage-key="k"');
    const other = await boardWith('storage-key="k"');
    await choose(board, { Game: 'Classic, for 2', Opponent: 'The computer' });
    await settle(other);
    expect([other.game.rules.players, robotsOf(other)]).to.eql([2, [false, true]]);
  });

  for (const start of [`position="${OPENED}"`, 'moves="a20"']) {
    it(`offers no other game in place of ${start}`, async () => {
      const board = await open(await boardWith(start));
      expect(Object.keys(fieldsOf(board))).to.eql(['Opponent', 'Level', 'Your colour']);
    });
  }

  it('drops names that would be untrue, and yields to a later change by the page', async () => {
    const board = await boardWith('variant="duo" computer="yellow" names="You,Robot"');
    await choose(board, { Level: '3' });
    expect(cardsOf(board)).to.eql(['You 89', 'Robot 89']);
    await choose(board, { Opponent: 'Other people' });
    expect(cardsOf(board)).to.eql(['Blue 89', 'Yellow 89']);
    board.level = 8;
    await settle(board);
    expect(robotsOf(board)).to.eql([false, true]);
  });

  it('is offered in Play on, for every move of the record', async () => {
    const board = await boardWith('mode="replay" variant="duo" moves="e10 j5"');
    await click(board, '.playOn');
    await until(() => find(board, '.opponent'));
    await choose(board, { Level: '6' });
    board.goTo(2);
    await settle(board);
    await click(board, '.playOn');
    await until(() => find(board, '.opponent'));
    expect(shown(await open(board))).to.eql(['The computer', '6', 'Blue']);
  });

  it('plays on if the stored choice makes no sense', async () => {
    const board = await boardWith();
    await choose(board, { Game: 'Duo, small board' });
    const key = 'blokus-board choices';
    localStorage[key] = localStorage[key].replace('"duo"', '"trigon"');
    expect((await reload(board)).game.rules.variant).to.equal('classic');
  });
});
