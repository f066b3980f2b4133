import { expect } from '@open-wc/testing';
import { wholeGame } from './games.js';
import { boardWith, click, find, heard, movesOf, settle, textOf, until } from './reader.js';

function reload(board, attributes) {
  board.parentElement.remove();
  return boardWith(attributes);
}

const { href } = location;
const visit = (query) => history.replaceState(null, '', `${href}&${query}`);
afterEach(() => history.replaceState(null, '', href));

describe('the last game', () => {
  it('is offered after a reload of a board that has no key', async () => {
    const board = await boardWith('variant="duo"');
    board.sync('e10 j5');
    const again = await reload(await reload(board, 'variant="duo"'), 'variant="duo"');
    const changes = heard(again, 'gamechange');
    expect([movesOf(again), localStorage.length]).to.eql([[], 0]);
    expect(textOf(again, '.notice')).to.match(/^Continue your last game/);
    await click(again, '.lastGame');
    expect(changes).to.eql([{ moves: ['e10', 'j5'], cause: 'restore' }]);
  });

  it('is each board’s own, where two have the same start and no key or id', async () => {
    const openPage = async () => [
      await boardWith('variant="duo"'),
      await boardWith('variant="duo"'),
    ];
    const before = await openPage();
    before[0].play('e10');
    before[1].play('j5');
    for (const board of before) board.parentElement.remove();
    const after = await openPage();
    for (const board of after) board.press('last-game');
    expect(after.map(movesOf)).to.eql([['e10'], ['j5']]);
  });

  it('outlasts the computer’s first move in the new game', async () => {
    const attributes = 'variant="duo" computer="blue" level="easy"';
    let board = await boardWith(attributes);
    board.sync('e10 j5');
    for (let reloads = 0; reloads < 2; reloads++) {
      board = await reload(board, attributes);
      await until(() => board.game.lastMove);
    }
    await click(board, '.lastGame');
    expect(movesOf(board).slice(0, 2)).to.eql(['e10', 'j5']);
  });

  for (const key of ['', 'storage-key="k"']) {
    it(`comes back with its review after New game ${key ? 'and a reload, with' : 'without'} a key`, async () => {
      let board = await boardWith(`variant="duo" ${key}`);
      const { moves } = wholeGame({ variant: 'duo' });
      board.sync(moves);
      await settle(board);
      await click(board, '.newGame');
      board.reset();
      if (key) board = await reload(board, `variant="duo" ${key}`);
      await click(board, '.lastGame');
      expect(movesOf(board)).to.eql(moves.map(String));
      await click(board, '.review');
      await until(() => find(board, '.graph'));
    });
  }

  it('is to be seen again, and not continued, if it ended by resignation', async () => {
    const board = await boardWith('variant="duo"');
    board.press('resign');
    board.reset();
    await settle(board);
    expect(textOf(board, '.notice')).to.match(/^See your last game again/);
  });

  it('changes places with a game that has begun since', async () => {
    const board = await boardWith('variant="duo"');
    board.play('e10');
    board.reset();
    board.play('j5');
    await settle(board);
    for (const moves of [['e10'], ['j5']]) {
      await click(board, '.menu');
      await click(board, '.lastGame');
      expect(movesOf(board)).to.eql(moves);
    }
  });

  it('is not offered on a board whose page seats the players', async () => {
    const board = await boardWith('seat="blue"');
    board.play('a20');
    expect(find(await reload(board, 'seat="blue"'), '.lastGame')).to.equal(null);
  });

  it('belongs to one post, as does the choice of game, whatever tracks the visit', async () => {
    visit('p=1');
    let board = await boardWith();
    await click(board, '.duo');
    await until(() => find(board, '.chooser'));
    await click(board, '.newGame');
    board.play('e10');
    for (const [query, variant, isOffered] of [
      ['p=2', 'classic', false],
      ['p=1&utm_source=mail', 'duo', true],
    ]) {
      visit(query);
      board = await reload(board, '');
      expect([board.game.rules.variant, !!find(board, '.lastGame')]).to.eql([variant, isOffered]);
    }
  });
});
