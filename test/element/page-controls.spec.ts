import { expect } from '@open-wc/testing';
import { setClock } from './clock.js';
import { fileFrom } from './downloads.js';
import {
  boardWith,
  click,
  find,
  heard,
  heldPiece,
  movesOf,
  placeByClicks,
  settle,
  until,
} from './reader.js';

describe('press()', () => {
  it('works the tools, also where controls leaves them out', async () => {
    const board = await boardWith('variant="duo" controls="none" allow-undo');
    expect(['turn', 'place', 'undo', 'nonsense'].filter((name) => board.press(name))).to.eql([]);
    await click(board, 'I2');
    expect([board.press('fit'), board.press('Place'), movesOf(board).length]).to.eql([
      true,
      true,
      1,
    ]);
    expect([board.press('undo'), movesOf(board)]).to.eql([true, []]);
    expect(board.press('suggest')).to.equal(true);
    await until(() => heldPiece(board));
    expect(find(board, '.suggest, .undo, .menu')).to.equal(null);
  });

  it('reaches into the menu, and asks no question', async () => {
    const board = await boardWith();
    board.play('a20');
    expect([board.press('restart'), movesOf(board)]).to.eql([true, []]);
    await settle(board);
    expect(find(board, '.sheet')).to.equal(null);
  });

  it('steps through a replay', async () => {
    const board = await boardWith('mode="replay" variant="duo" moves="e10 j5"');
    expect([board.press('back'), board.press('to-end'), movesOf(board)]).to.eql([
      false,
      true,
      ['e10', 'j5'],
    ]);
  });
});

describe('the controls slot', () => {
  it('is in a diagram too', async () => {
    const board = await boardWith('mode="diagram"', '<button slot="controls">Next</button>');
    expect(board.firstElementChild.offsetHeight).to.be.above(0);
  });

  it('shows the page’s buttons inside the frame, and does not read them as a position', async () => {
    const board = await boardWith('variant="duo"', '<button slot="controls">B. ..</button>');
    const [own, frame] = [board.firstElementChild, find(board, '.frame')].map((each) =>
      each.getBoundingClientRect(),
    );
    expect([own.height > 0, own.bottom <= frame.bottom, board.game.position.width]).to.eql([
      true,
      true,
      14,
    ]);
  });
});

describe('a download’s name', () => {
  for (const [attributes, name] of [
    ['variant="duo" moves="e10" names="../Zoë,B:b"', 'blokus-duo-zoë-b-b-move-1-2027-01-31'],
    [
      'mode="replay" position="(;GM[Blokus Duo]GN[The final]PB[Ann];B[e10];W[j5])"',
      'the-final-ann-move-2',
    ],
  ]) {
    it(`tells the game: ${name}`, async () => {
      setClock('2027-01-31T23:30');
      const board = await boardWith(attributes);
      expect((await fileFrom(() => board.press('download'))).name).to.equal(`${name}.blksgf`);
    });
  }
});

describe('what a page hears of a game', () => {
  it('says who made each move', async () => {
    const board = await boardWith('computer="red green" level="easy"');
    const moves = heard(board, 'move');
    await placeByClicks(board, 'a20');
    board.play('t20');
    await until(() => moves.length === 4);
    expect(moves.map(({ source }) => source)).to.eql(['reader', 'script', 'computer', 'computer']);
  });

  it('gives every change with its cause, and nothing that changes no move', async () => {
    const board = await boardWith('variant="duo" moves="e10" allow-undo');
    const changes = heard(board, 'gamechange');
    board.reset();
    board.play('j5');
    for (const method of ['undo', 'undo', 'redo', 'reset']) board[method]();
    expect(changes).to.eql([
      { moves: ['j5'], cause: 'move' },
      { moves: [], cause: 'undo' },
      { moves: ['j5'], cause: 'redo' },
      { moves: [], cause: 'reset' },
    ]);
  });
});
