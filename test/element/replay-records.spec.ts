import { expect } from '@open-wc/testing';
import { cellOf, cellsIn, squareOf } from '../../src/engine/cells.js';
import { PIECES, restingShape } from '../../src/engine/pieces.js';
import { Game } from '../../src/engine/index.js';
import { parseCollection, parseSgf, toSgf } from '../../src/sgf/index.js';
import { respond } from '../support/pages.js';
import { downloadedBy } from './downloads.js';
import {
  boardWith,
  click,
  detailsOf,
  find,
  findAll,
  movesOf,
  settle,
  textOf,
  until,
} from './reader.js';

const replay = (record, more = '') => boardWith(`mode="replay" ${more}`, `<pre>${record}</pre>`);
const listOf = (board) =>
  findAll(board, '.moves button').map((button) => button.textContent.replace(/\s+/g, ' ').trim());
const download = (board) =>
  downloadedBy(async () => {
    await click(board, '.menu');
    await click(board, '.download');
  });

/** Blue and yellow place all their pieces, blue the single square last. The others never start. */
function closeFinish() {
  const corners = {
    1: ['a1,b1,c1,d1,e1', 'q1,r1,s1,t1'],
    2: ['a20,b20,c20,d20,e20', 'q20,r20,s20,t20'],
  };
  const taken = new Set(Object.values(corners).flat().join().split(',').map(cellOf));
  const lay = (piece) => {
    const cells = cellsIn(16, 16)
      .map((origin) => restingShape(piece).cells.map((cell) => origin + cell))
      .find((each) => !each.some((cell) => taken.has(cell)));
    cells.forEach((cell) => taken.add(cell));
    return cells.map(squareOf).join();
  };
  const rest = PIECES.filter((piece) => !['I1', 'I2', 'I4', 'I5'].includes(piece));
  const setups = [1, 2].map((id) => `A${id}[${[...corners[id], ...rest.map(lay)].join('][')}]`);
  const record = `(;GM[Blokus]P1[Ana]P2[Bo]${setups.join('')})`;
  const end = ['I2', 'I1', 'I1', 'I2'].reduce(
    (game, piece) =>
      game.play(
        game
          .legalMoves()
          .filter((move) => move.piece === piece)
          .at(-1),
      ),
    parseSgf(record).game,
  );
  return record.replace(
    /\)$/,
    `${end.moves.map((move, at) => `;${(at % 2) + 1}[${move}]`).join('')})`,
  );
}

describe('a replay of a record', () => {
  it('counts the bonuses, as Pentobi does, unless scoring is stated', async () => {
    const board = await replay(closeFinish(), 'step="end"');
    expect([textOf(board, '.headline b'), board.game.scores]).to.eql([
      'Ana wins!',
      [20, 15, -89, -89],
    ]);
    Object.assign(board, { scoring: 'basic', names: 'Cy,Di' });
    await settle(board);
    expect(textOf(board, '.headline b')).to.equal('Cy and Di share the win!');
  });

  it('numbers only the moves', async () => {
    const board = await replay('(;GM[Blokus Duo];B[e10](;C[Or else];W[j5,j6])(;W[j5]))');
    expect(listOf(board)).to.eql(['Start', '1. blue I1 e10', '2. yellow I2 j5¶⋔']);
    const setUp = await replay('(;GM[Blokus Duo];B[e10];AB[a1,a2];W[j5])', 'step="end"');
    expect(listOf(setUp)).to.eql(['Start', '1. blue I1 e10', 'Setup', '2. yellow I1 j5']);
    expect(textOf(setUp, '.headline span')).to.equal('2 / 2');
  });

  it('shows an empty record’s board, and says that it is empty', async () => {
    const board = await replay('(;GM[Blokus Duo])');
    expect([board.game.position.width, textOf(board, '[part=error]')]).to.eql([
      14,
      'There is nothing to replay: its text has no moves.',
    ]);
    expect(detailsOf(board, 'loaderror')).to.have.length(1);
  });

  it('lists 150 variations, and says so when it lists only some', async () => {
    const firsts = Game.start({ variant: 'duo' }).legalMoves();
    const record = (count) =>
      `(;GM[Blokus Duo]${firsts
        .slice(0, count)
        .map((move) => `(;B[${move}])`)
        .join('')})`;
    const board = await replay(record(150), 'step="1"');
    Object.assign(find(board, '.variations select'), { selectedIndex: 149 }).dispatchEvent(
      new Event('change'),
    );
    expect(movesOf(board)).to.eql([String(firsts[149])]);
    expect(textOf(await replay(record(600), 'step="1"'), '.variations p')).to.equal(
      'Only the first 500 of 600 variations are listed.',
    );
  });

  it('shows every verdict', async () => {
    const board = await replay(
      '(;GM[Blokus];1[a20]DO[];2[t20]IT[];3[t1]TE[2];4[a1]BM[2])',
      'step="3"',
    );
    expect(listOf(board).map((text) => text.replace(/[^?!]/g, ''))).to.eql([
      '',
      '?!',
      '!?',
      '!!',
      '??',
    ]);
    expect(textOf(board, '.headline b')).to.equal('Red played I1. An excellent move.');
  });

  it('reads a file in the encoding that it names', async () => {
    const latin1 = (text) => ({ bytes: [...text].map((letter) => letter.charCodeAt(0)) });
    const load = async (text) => {
      const board = await boardWith(`mode="replay" src="${respond('', latin1(text))}"`);
      await until(() => find(board, '.scoreboard, [part=error]'));
      return board;
    };
    const named = await load('(;GM[Blokus Duo]CA[ISO-8859-1]PB[Zoë];B[e10])');
    expect(textOf(named, '[part=player] bdi')).to.equal('Zoë');
    expect(await download(named))
      .to.contain('CA[UTF-8]')
      .and.contain('PB[Zoë]');
    const unnamed = await load('(;GM[Blokus Duo]PB[Zoë];B[e10])');
    expect(textOf(unnamed, '[part=error]')).to.contain('Save it as UTF-8');
  });

  it('downloads the record with the moves and names that were added to it', async () => {
    const board = await replay(
      '(;GM[Blokus Duo];B[e10]C[Kept.])',
      'moves="j5 f9,g9" names="Cy,Di"',
    );
    const text = await download(board);
    const { game, names } = parseSgf(text);
    expect([game.moves.map(String), names]).to.eql([
      ['e10', 'j5', 'f9,g9'],
      ['Cy', 'Di'],
    ]);
    expect(text).to.contain('C[Kept.]');
  });

  it('opens at game-number, lets the reader choose another, and downloads them all', async () => {
    const file = '(;GM[Blokus Duo]PB[Ana]PW[Bo];B[e10])(;GM[Blokus]GN[Second];1[a20])(;GM[Nexos])';
    const board = await replay(file, 'game-number="2" step="end" moves="t20"');
    const list = find(board, '.games');
    expect([movesOf(board), list.selectedIndex]).to.eql([['a20', 't20'], 1]);
    expect([...list.options].map(({ text, disabled }) => !disabled && text)).to.eql([
      'Game 1 of 3: Ana – Bo',
      'Game 2 of 3: Second',
      false,
    ]);
    Object.assign(list, { selectedIndex: 0 }).dispatchEvent(new Event('change'));
    await until(() => board.game.rules.variant === 'duo');
    await click(board, '.forward');
    expect(movesOf(board)).to.eql(['e10']);
    const text = await download(board);
    expect(text).to.contain('GM[Nexos]');
    const games = parseCollection(text.slice(0, text.lastIndexOf('(')));
    expect(games.map(({ game }) => game.moves.join(' '))).to.eql(['e10', 'a20 t20']);
  });

  it('says so if the file has no such game, or a later one is cut off', async () => {
    const missing = await replay('(;GM[Blokus];1[a20])', 'game-number="2"');
    expect(textOf(missing, '[part=error]')).to.contain(
      'There is no game 2. The file has one game.',
    );
    const cut = await replay('(;GM[Blokus];1[a20])(;GM[Blokus];1[a', 'step="1"');
    expect(textOf(cut, '[part=error]')).to.match(/^Game 2 cannot be read. .* cut off/);
    expect(movesOf(cut)).to.eql(['a20']);
  });

  it('keeps the original continuation in the download of a game that was played on', async () => {
    const record = '(;GM[Blokus Duo];B[e10];W[j5]C[Kept.])';
    const board = await replay(record, 'step="1" computer="blue" level="1"');
    await click(board, '.playOn');
    await until(() => find(board, '.tray'));
    board.play('j5,j6');
    const [first] = parseSgf(await download(board)).root.children;
    expect(first.children.map(({ properties, comment }) => properties.get('W') + comment)).to.eql([
      'j5,j6',
      'j5Kept.',
    ]);
  });

  it('draws the record’s markup and the writer’s marks, within the crop', async () => {
    const board = await replay(
      '(;GM[Blokus Duo];B[e10]LB[d9:A]TR[d11]SQ[f9]CR[f11]MA[e9]AR[d8:f8];W[j5])',
      'step="1" crop="c7-h12" marks="g12=Z"',
    );
    const picture = () => find(board, '.grid').getAttribute('aria-label');
    for (const part of ['A marks d9', '▲ marks d11', '● marks f11', '× marks e9', 'Z marks g12']) {
      expect(picture()).to.contain(part);
    }
    expect(picture()).to.contain('Highlighted: f9').and.contain('from d8 to f8');
    expect(find(board, '.area svg').viewBox.baseVal.width).to.equal(6);
    await click(board, '.forward');
    expect(picture()).to.contain('Z marks g12').and.not.contain('d9').and.not.contain('j5');
  });

  it('has room for two lines of comment under variations, and opens out more', async () => {
    const record = (comment) => `(;GM[Blokus Duo](;B[e10]C[${comment}])(;B[e10,e11]))`;
    const attributes = 'step="1" style="width: 359px"';
    const short = await replay(record('One line.\nAnother.'), attributes);
    const { scrollHeight, clientHeight } = find(short, '.notes');
    expect([scrollHeight, find(short, '.more')]).to.eql([clientHeight, null]);
    const long = await replay(record('Many words. '.repeat(8)), attributes);
    expect(findAll(long, '.more')).to.have.length(1);
  });

  it('shows a long title and a long comment whole', async () => {
    const [title, comment] = ['The final. '.repeat(12).trim(), 'Many words. '.repeat(150).trim()];
    const board = await replay(
      `(;GM[Blokus Duo]GN[${title}]C[${comment}];B[e10])`,
      'style="width: 320px"',
    );
    find(board, '.more').click();
    await settle(board);
    const frame = find(board, '.frame').getBoundingClientRect();
    for (const [selector, text] of [
      ['[part=caption]', title],
      ['.whole', comment],
    ]) {
      const box = find(board, selector);
      expect(textOf(board, selector)).to.equal(text);
      expect([box.scrollWidth, box.scrollHeight]).to.eql([box.clientWidth, box.clientHeight]);
      expect(box.getBoundingClientRect().bottom).to.be.at.most(frame.bottom);
    }
  });

  it('takes a caption, or the writer’s markup, in place of the title', async () => {
    const record = toSgf(Game.start().play('a20')).replace('GM', 'GN[Own]GM');
    expect(textOf(await replay(record, 'caption="Mine"'), '[part=caption]')).to.equal('Mine');
    const board = await boardWith(
      'mode="replay"',
      `<pre>${record}</pre><i slot="caption">Mine</i>`,
    );
    expect(board.querySelector('i').offsetHeight).to.be.above(0);
    expect(find(board, '[part=caption] b').offsetHeight).to.equal(0);
  });
});
