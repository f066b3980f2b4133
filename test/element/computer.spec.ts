import { expect } from '@open-wc/testing';
import { mouse } from '../support/input.js';
import { emptyBoard } from './games.js';
import {
  boardWith,
  click,
  detailsOf,
  find,
  heldPiece,
  middleOf,
  mount,
  movesOf,
  pause,
  placeByClicks,
  setHidden,
  settle,
  textOf,
  until,
} from './reader.js';

/** Longer than the hard level thinks, so that a stale answer would have arrived. */
const outwait = () => pause(2500);

/** A board on which the computer is in mid-search for yellow. */
async function thinking(attributes = '') {
  const board = await boardWith(
    `variant="duo" computer="yellow" level="hard" allow-undo ${attributes}`,
  );
  board.play('e10');
  await pause(150);
  return board;
}

describe('the computer', () => {
  it('answers for three colours, and then waits', async () => {
    const board = await boardWith('computer="yellow red green" level="easy"');
    await placeByClicks(board, 'a20');
    await until(() => board.game.turn === 'blue');
    await outwait();
    expect(detailsOf(board, 'move').map(({ color }) => color)).to.eql([
      'blue',
      'yellow',
      'red',
      'green',
    ]);
    expect(textOf(board, '.headline')).to.equal('Your turn, with blue');
  });

  it('takes both colours of its player, and the shared colour only on its own turns', async () => {
    const two = await boardWith('players="2" computer="green" moves="a20"');
    await until(() => two.game.turn === 'red');
    two.remove();
    const three = await boardWith('players="3" computer="yellow red green" moves="a20 t20 t1"');
    await outwait();
    expect([three.game.turn, three.play('a1')]).to.eql(['green', true]);
  });

  for (const [attributes, cause] of [
    ['variant="duo" computer="red"', 'red is not in Duo. Use blue, yellow.'],
    [
      'mode="replay" variant="duo" moves="e10" computer="red"',
      'red is not in Duo. Use blue, yellow.',
    ],
    [
      'players="3" computer="green"',
      'green is shared by the three players. Use blue, yellow, red.',
    ],
  ]) {
    it(`says why it cannot play with ${attributes}, and shows the board`, async () => {
      const board = await boardWith(attributes);
      expect(detailsOf(board, 'loaderror')).to.eql([
        { message: `computer has no effect: ${cause}` },
      ]);
      expect([textOf(board, '[part=error]').endsWith(cause), !!find(board, '.board')]).to.eql([
        true,
        true,
      ]);
    });
  }

  it('takes a level by its number', async () => {
    const board = await boardWith('variant="duo" computer="blue" level="3"');
    await until(() => board.game.turn === 'yellow');
    expect([board.level, detailsOf(board, 'loaderror')]).to.eql([3, []]);
  });

  it('plays a game against itself to the end, the same way for the same seed', async () => {
    const markup = `<blokus-board style="width: 300px" variant="duo" computer="blue yellow" seed="1" position="${emptyBoard(5)}"></blokus-board>`;
    const first = await mount(`<div style="display: flex">${markup}${markup}</div>`);
    await until(() => detailsOf(first, 'gameover').length === 2);
    expect(movesOf(first)).to.eql(movesOf(first.nextElementSibling));
  });

  for (const [name, cancel, left] of [
    ['undo', (board) => board.undo(), []],
    ['reset', (board) => board.reset(), []],
    ['a change of rules', (board) => (board.scoring = 'advanced'), []],
    ['losing its seat', (board) => (board.computer = null), ['e10']],
    ['removal', (board) => board.remove(), ['e10']],
  ]) {
    it(`drops its search on ${name}`, async () => {
      const board = await thinking();
      cancel(board);
      await outwait();
      expect(movesOf(board)).to.eql(left);
    });
  }

  for (const [name, rest] of [
    ['the tab is hidden', (_, resting) => setHidden(resting)],
    [
      'the board is off screen',
      (board, resting) => (board.style.marginTop = resting ? '3000px' : ''),
    ],
  ]) {
    it(`rests while ${name}`, async () => {
      const board = await thinking();
      rest(board, true);
      await outwait();
      expect(movesOf(board)).to.eql(['e10']);
      rest(board, false);
      await until(() => movesOf(board).length === 2);
    });
  }

  it('undoes its own answer along with the reader’s move', async () => {
    const board = await thinking();
    await until(() => board.game.turn === 'blue');
    board.undo();
    expect(movesOf(board)).to.eql([]);
  });

  it('has its answer back on Redo, until the reader moves otherwise', async () => {
    const board = await thinking();
    await until(() => board.game.turn === 'blue');
    const played = movesOf(board);
    await click(board, '.undo');
    await click(board, '.redo');
    expect(movesOf(board)).to.eql(played);
    board.undo();
    board.play('e10,f10');
    board.redo();
    await settle(board);
    expect([movesOf(board)[0], find(board, '.redo').ariaDisabled]).to.eql(['e10,f10', 'true']);
  });

  for (const handsOff of [false, true]) {
    it(`lets the reader ${handsOff ? 'hold' : 'try'} a piece meanwhile, but not place it`, async () => {
      setHidden(true);
      const board = await thinking(`hands-off="${handsOff}"`);
      expect([find(board, '.tray').ariaLabel, board.play('j5')]).to.eql(['Blue’s pieces', false]);
      await click(board, 'I2');
      await click(board, 'f11');
      expect([!find(board, '[part~=trial]'), movesOf(board)]).to.eql([handsOff, ['e10']]);
      setHidden(false);
      await until(() => board.game.turn === 'blue');
      await settle(board);
      await mouse.move(...middleOf(board, 'a1'));
      expect([heldPiece(board), !!find(board, '[part~=trial]')]).to.eql(['I2', true]);
    });
  }

  it('suggests a move with a true reason', async () => {
    const board = await boardWith('variant="duo" moves="e10,f10,f9,g9,g8 j5,j6,i6,i7,h7"');
    const corners = () =>
      [...board.shadowRoot.querySelectorAll('[aria-label$="open corner"]')].map(({ id }) => id);
    const before = corners();
    await click(board, '.suggest');
    await until(() => heldPiece(board));
    const [, piece, opens] = /^Try (\w+) here\. It opens (\d+) corner/.exec(
      textOf(board, '.notice'),
    );
    await click(board, '.place');
    expect(board.game.lastMove.piece).to.equal(piece);
    Object.assign(board, {
      position: String(board.game.position).replace('yellow', 'blue'),
      moves: null,
    });
    await settle(board);
    expect(corners().filter((square) => !before.includes(square))).to.have.length(Number(opens));
  });
});
