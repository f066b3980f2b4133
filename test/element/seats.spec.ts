import { expect } from '@open-wc/testing';
import { emptyBoard, wholeGame } from './games.js';
import {
  boardWith,
  click,
  clickLabel,
  detailsOf,
  find,
  findAll,
  heard,
  heldPiece,
  mount,
  movesOf,
  placeByClicks,
  settle,
  spoken,
  textOf,
  until,
} from './reader.js';

async function resign(board) {
  await click(board, '.menu');
  await click(board, '.resign');
  await click(board, '[data-key=confirm]');
}

describe('a seat', () => {
  it('plays its own colours alone, and shows its own hand while it waits', async () => {
    const board = await boardWith('players="2" seat="yellow"');
    expect([board.play('a20'), find(board, '.tray').ariaLabel]).to.eql([false, 'Yellow’s pieces']);
    expect(textOf(board, '.headline')).to.equal('Player 1 to play blue');
    expect(find(board, '.opponent')).to.equal(null);
    board.sync('a20');
    await placeByClicks(board, 't20');
    expect([movesOf(board), board.play('t1')]).to.eql([['a20', 't20'], false]);
    await settle(board);
    expect(find(board, '.tray').ariaLabel).to.equal('Green’s pieces');
  });

  it('has the shared green on its player’s turns alone', async () => {
    const opening = ['a20', 't20', 't1'];
    for (const [seat, mayMove] of [
      ['blue', true],
      ['yellow', false],
    ]) {
      const board = await boardWith(`players="3" seat="${seat}"`);
      board.sync(opening);
      expect(board.play('a1'), seat).to.equal(mayMove);
    }
  });

  it('says so if it seats nobody', async () => {
    const board = await boardWith('players="3" seat="green"');
    expect(detailsOf(board, 'loaderror')[0].message).to.match(
      /^seat has no effect: green is shared/,
    );
  });

  it('only watches with none', async () => {
    const board = await boardWith('variant="duo" seat="none" allow-undo');
    board.sync('e10');
    await settle(board);
    expect([board.play('j5'), find(board, '.place, .suggest, .undo')]).to.eql([false, null]);
    expect([board.press('resign'), board.press('restart')]).to.eql([false, false]);
    expect(textOf(board, '.notice')).to.equal('You are watching this game.');
  });

  for (const handsOff of [false, true]) {
    it(`keeps the piece in hand ${handsOff ? 'off' : 'on'} the board when a move arrives`, async () => {
      const board = await boardWith(`variant="duo" seat="yellow" hands-off="${handsOff}"`);
      await click(board, 'I1');
      await click(board, 'j5');
      board.sync(['e10']);
      await settle(board);
      expect([heldPiece(board), !find(board, '[part~=trial]')]).to.eql(['I1', handsOff]);
      expect(spoken(board)).to.equal('Blue placed I1 on e10. Your turn, with yellow');
    });
  }

  it('outlines all that the others have played since its own move', async () => {
    const board = await boardWith('seat="blue"');
    board.play('a20');
    board.sync('a20 t20 t1 a1');
    await settle(board);
    expect(findAll(board, '[part~=last-move]')).to.have.length(3);
  });

  it('finishes a game with another board over a relay of two lines', async () => {
    const tag = (seat) => `<blokus-board variant="duo" seat="${seat}"></blokus-board>`;
    const blue = await mount(tag('blue') + tag('yellow'));
    const boards = [blue, blue.nextElementSibling];
    boards.forEach((board, index) =>
      board.addEventListener('gamechange', ({ detail }) => boards[1 - index].sync(detail.moves)),
    );
    const ends = boards.map((board) => heard(board, 'gameover'));
    const game = wholeGame({ variant: 'duo' });
    for (const move of game.moves)
      expect(boards[move.color === 'blue' ? 0 : 1].play(move)).to.equal(true);
    const end = [{ scores: game.scores, winners: game.winners }];
    expect(ends).to.eql([end, end]);
    await settle(blue);
    expect(textOf(boards[game.winners[0]], '.headline')).to.equal('You win!');
    expect(textOf(boards[1 - game.winners[0]], '.headline')).to.match(/^\w+ wins!/);
  });
});

describe('sync()', () => {
  it('tells of the moves that it adds, and does nothing the second time', async () => {
    const board = await boardWith('variant="duo" moves="e10"');
    const [moves, changes] = ['move', 'gamechange'].map((type) => heard(board, type));
    expect(board.sync(['j5', 'F11, f12'])).to.equal(true);
    const { game } = board;
    expect([board.sync(game.moves.slice(1)), board.game === game]).to.eql([true, true]);
    expect(moves.map(({ source, move, player }) => [source, move, player])).to.eql([
      ['remote', 'j5', 1],
      ['remote', 'f11,f12', 0],
    ]);
    expect(changes).to.eql([{ moves: ['j5', 'f11,f12'], cause: 'sync' }]);
  });

  it('changes nothing for a list that cannot be played', async () => {
    const board = await boardWith('variant="duo"');
    board.sync('e10');
    const results = ['e10 a1', ['e10', 'no'], null, undefined, 7, {}].map((list) =>
      board.sync(list),
    );
    results.push(board.sync('e10 j5', { resigned: [2] }));
    expect([results.includes(true), movesOf(board)]).to.eql([false, ['e10']]);
    expect((await boardWith('mode="diagram"')).sync('a20')).to.equal(false);
  });

  it('makes history that can be undone, redone, taken back and reviewed', async () => {
    const board = await boardWith('variant="duo" allow-undo');
    const { moves } = wholeGame({ variant: 'duo' });
    board.sync(moves);
    board.undo();
    expect(movesOf(board)).to.have.length(moves.length - 1);
    board.redo();
    await settle(board);
    expect(find(board, '.review')).not.to.equal(null);
    board.sync(moves.slice(0, 2));
    expect(movesOf(board)).to.eql(moves.slice(0, 2).map(String));
  });
});

describe('a bot', () => {
  async function against(bot) {
    const board = await boardWith('variant="duo" computer="yellow" level="easy"');
    board.bot = bot;
    board.play('e10');
    await until(() => movesOf(board).length === 2);
    await settle(board);
    return board;
  }

  it('chooses in place of the computer', async () => {
    const board = await against(async (game) => game.legalMoves()[0]);
    expect([movesOf(board), detailsOf(board, 'loaderror')]).to.eql([['e10', 'j5'], []]);
  });

  for (const [what, bot, cause] of [
    ['throws', () => JSON.parse('{'), /JSON/],
    ['answers with an illegal move', async () => 'a1', /a1/],
    ['answers with nothing', async () => undefined, /is not a move/],
    ['hangs', () => new Promise(() => undefined), /within 10 seconds/],
  ]) {
    it(`is stood in for, with a message, if it ${what}`, async () => {
      const board = await against(bot);
      expect(textOf(board, '.notice')).to.match(/bot gave no move/);
      expect(detailsOf(board, 'loaderror')[0].message).to.match(cause);
    });
  }

  it('is told when its move is no longer wanted', async () => {
    const board = await boardWith('variant="duo" computer="blue"');
    let told;
    board.bot = (_, { signal }) => new Promise(() => (told = signal));
    await until(() => told);
    board.computer = null;
    await until(() => told.aborted);
  });
});

describe('resigning', () => {
  it('gives the game to the others, and is kept under a key', async () => {
    const attributes = 'variant="duo" computer="yellow" level="easy" storage-key="k" allow-undo';
    const board = await boardWith(attributes);
    board.play('e10,f10');
    board.press('resign');
    board.undo();
    expect(detailsOf(board, 'gameover')).to.eql([{ scores: [87, 89], winners: [1] }]);
    board.remove();
    const again = await boardWith(attributes);
    expect([textOf(again, '.headline'), textOf(again, '.notice')]).to.eql([
      'Yellow wins!',
      'Blue has resigned.',
    ]);
    expect([again.play('j5'), movesOf(again)]).to.eql([false, ['e10,f10']]);
  });

  it('hands the pieces to the computer while other people play on', async () => {
    const board = await boardWith('names="Ann,Bob" level="easy"');
    const resignations = heard(board, 'resign');
    await resign(board);
    await until(() => board.game.turn === 'yellow');
    expect([resignations, detailsOf(board, 'gameover')]).to.eql([
      [{ player: 0, resigned: [0] }],
      [],
    ]);
    await settle(board);
    expect(textOf(board, '.notice')).to.equal('Ann has resigned.');
  });

  it('reaches another board through sync()', async () => {
    const board = await boardWith('variant="duo" seat="yellow"');
    board.sync('e10', { resigned: [0] });
    board.sync('e10');
    await settle(board);
    expect([textOf(board, '.headline'), detailsOf(board, 'gameover').length]).to.eql([
      'You win!',
      1,
    ]);
  });
});

describe('skipping to the end', () => {
  it('is offered once no person can move, and plays the game out', async () => {
    const board = await boardWith(
      `variant="duo" computer="yellow" level="easy" position="blue: I1/${emptyBoard(14)}"`,
    );
    expect(find(board, '.skip')).to.equal(null);
    board.play('e10');
    await settle(board);
    await clickLabel(board, 'Skip to the end');
    // Off the screen, the computer would otherwise rest.
    board.style.marginTop = '3000px';
    await until(() => board.game.over);
    expect(detailsOf(board, 'gameover')).to.have.length(1);
  });
});
