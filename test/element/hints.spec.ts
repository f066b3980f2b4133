import { expect } from '@open-wc/testing';
import { emptyBoard } from './games.js';
import {
  accessibilityFaults,
  activate,
  giveUp,
  headline,
  hint,
  labels,
  loaded,
  notice,
  puzzle,
  solveAll,
  squaresCalled,
  STAIRS,
} from './puzzles.js';
import {
  boardWith,
  click,
  detailsOf,
  find,
  heldPiece,
  movesOf,
  pressAll,
  settle,
  textOf,
  until,
} from './reader.js';

/** Asks for hints until one holds a piece over its place, and places it. */
async function follow(board) {
  while (find(board, '.place').ariaDisabled) await hint(board);
  await activate(board, '.place');
}

describe('a hint', () => {
  it('says where to look, then why, then the move, and each counts once', async () => {
    const board = await puzzle('blue: I2 V3/###.#/###../#..##/B####');
    expect(await hint(board)).to.equal('What can blue play on the marked squares?');
    expect([!!find(board, '[part=reason]'), textOf(board, '.hint')]).to.eql([true, 'Why?']);
    expect(await hint(board)).to.equal('Blue has only this move.');
    expect([!!find(board, '[part=supposed]'), heldPiece(board)]).to.eql([true, undefined]);
    expect(await hint(board)).to.equal('I2 goes here, on b2 c2.');
    for (let again = 0; again < 3; again++) await hint(board);
    await click(board, '.place');
    board.play('d3,e3,d4');
    expect(detailsOf(board, 'solve')[0].hints).to.equal(3);
  });

  it('counts once, also after an Undo and a reload', async () => {
    const open = () => puzzle(STAIRS, 'storage-key="key"');
    const first = await open();
    await hint(first);
    first.play('b2,c2');
    first.undo();
    await settle(first);
    await hint(first);
    first.remove();
    const board = await open();
    await hint(board);
    await hint(board);
    await solveAll(board, ['b2,c2', 'd3,d4,d5']);
    expect(detailsOf(board, 'solve')[0].hints).to.equal(2);
  });

  it('praises the pieces only if no cross is in the solution’s way', async () => {
    const board = await puzzle();
    board.play('b2,c2');
    await activate(board, '#d2');
    expect(await hint(board)).to.match(/^So far, so good/);
    const other = await puzzle();
    other.play('b2,c2');
    await activate(other, '#d4');
    expect(await hint(other)).to.match(
      /^You crossed out d4, but a solution covers it\. (?!So far)/,
    );
  });

  it('sketches the piece that it names, and goes on after a translator has rewritten it', async () => {
    const board = await puzzle('blue: I2 V3/###.#/###../#..##/B####');
    for (let press = 0; press < 3; press++) await hint(board);
    const { width, height } = find(board, '.notice svg').getBoundingClientRect();
    expect([height > 3, Math.round(width / height)]).to.eql([true, 2]);
    find(board, '.notice').textContent = 'Translated';
    expect(await hint(board)).to.equal('What can blue play on the marked squares?');
    expect(find(board, '.notice svg')).to.equal(null);
  });

  it('gives a wrong piece its reason, also while another is in hand', async () => {
    const board = await puzzle();
    board.play('b2,c2,d2');
    await activate(board, '[data-piece=I2]');
    expect(await hint(board)).to.equal(
      'It cannot be solved from here. Press I3 on b2 c2 d2 to lift it.',
    );
    expect(await hint(board)).to.equal('I3 here leaves blue no move.');
    await click(board, 'c2');
    expect([movesOf(board), find(board, '[part=reason]')]).to.eql([[], null]);
  });

  it('judges what is pencilled too', async () => {
    const board = await puzzle();
    await activate(board, '[data-piece=I2]', '.turn', '#d5', '.place');
    expect(await hint(board)).to.equal(
      'It cannot be solved from here. Press I2 on d4 d5 to lift it.',
    );
  });

  for (const kind of ['branch', 'pair', 'fill']) {
    it(`leads to the end of a ${kind} puzzle, even where the page offers no pencil`, async () => {
      const board = await loaded(
        await boardWith(
          `puzzle="random" seed="1" difficulty="easy" kind="${kind}" controls="hint"`,
        ),
      );
      while (!find(board, '.result')) await follow(board);
      expect([headline(board), detailsOf(board, 'illegalmove')]).to.eql(['Solved!', []]);
    });
  }

  it('is there for the classic solitaire, with no `solution`', async () => {
    const board = await puzzle(`blue: all/yellow: all/red: all/green: all/${emptyBoard(20)}`);
    await follow(board);
    expect(movesOf(board).length || squaresCalled(board, 'pencilled').length).to.be.above(0);
  });
});

describe('the reasoning', () => {
  it('can be stepped through after a solve, which it leaves as it is', async () => {
    const board = await puzzle('blue: I2 V3/###.#/###../#..##/B####');
    await solveAll(board, ['b2,c2', 'd3,e3,d4']);
    board.events.length = 0;
    await click(board, '.explain');
    await until(() => headline(board) === 'Piece 1 of 2');
    const said = [notice(board)];
    while (!find(board, '.forward').ariaDisabled) {
      await pressAll(board, 'ArrowRight');
      said.push(notice(board));
    }
    expect(said.slice(1, 3)).to.eql(['Blue has only this move.', 'I2 goes here, on b2 c2.']);
    expect([headline(board), said.at(-1)]).to.eql(['Piece 2 of 2', 'V3 goes here, on d3 e3 d4.']);
    expect(await accessibilityFaults(board)).to.eql([]);
    await pressAll(board, 'Escape');
    expect([headline(board), movesOf(board).length, board.events]).to.eql(['Solved!', 2, []]);
  });
});

describe('giving up', () => {
  it('plays the solution, is shown as such, and leaves the puzzle open to practise on', async () => {
    const first = await puzzle(STAIRS, 'storage-key="key"');
    first.play('b2,c2,d2');
    await giveUp(first);
    expect([movesOf(first), detailsOf(first, 'solve')]).to.eql([['b2,c2', 'd3,d4,d5'], []]);
    first.remove();

    const board = await puzzle(STAIRS, 'storage-key="key"');
    expect([headline(board), labels(board)]).to.eql(['You gave up.', ['Explain', 'Practise']]);
    await activate(board, '.restart');
    expect(textOf(board, '.headline span')).to.equal('Practice 0:00');
    await solveAll(board, ['b2,c2', 'd3,d4,d5']);
    expect([headline(board), textOf(board, '.result')]).to.eql([
      'You gave up.',
      'Solved in practice.',
    ]);
  });
});
