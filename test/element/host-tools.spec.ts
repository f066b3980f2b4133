/** What minifiers, formatters, themes and a page's own shortcuts do to a board. */
import { expect } from '@open-wc/testing';
import { OPENED } from './games.js';
import { boardWith, detailsOf, find, movesOf, pressAll, settle, textOf } from './reader.js';

const ROWS = '....\nB...\nBB..';
const sizeOf = ({ game: { position } }) => [
  position.width,
  position.height,
  position.pieces.length,
];

describe('data-NAME', () => {
  it('sets any attribute, and wins over a NAME that has no value', async () => {
    const board = await boardWith('allow-undo controls data-controls="none" data-players="2"');
    expect([find(board, '.undo'), board.players, detailsOf(board, 'loaderror')]).to.eql([
      null,
      2,
      [],
    ]);
  });

  it('gives way to a NAME with a value for as long as that is there', async () => {
    const board = await boardWith('players="3" data-players="2"');
    const players = [board.game.rules.players];
    for (const name of ['players', 'data-players']) {
      board.removeAttribute(name);
      players.push(board.game.rules.players);
    }
    expect(players).to.eql([3, 2, 4]);
  });
});

describe('a bare controls', () => {
  it('shows every control, and names the minifier as the cause', async () => {
    const board = await boardWith('allow-undo controls');
    expect(textOf(board, '.undo')).to.equal('Undo');
    expect(textOf(board, '[part=error]')).to.match(/minifier.*data-controls/);
  });
});

describe('a theme that adds to every <pre>', () => {
  for (const added of [
    '<button>Copy</button>',
    '<a class="copy-link">Copy code</a>',
    '<div class="toolbar"><span>text</span><span role="button">Copiar</span></div>',
  ]) {
    it(`${added} changes no board, and ends no game`, async () => {
      const board = await boardWith('', `<pre class="copy"><code>${ROWS}</code></pre>`);
      board.play('c2');
      board.querySelector('pre').insertAdjacentHTML('beforeend', added);
      await settle(board);
      expect([movesOf(board), detailsOf(board, 'loaderror')]).to.eql([['c2'], []]);
    });
  }
});

describe('a formatter that joins lines', () => {
  it('leaves the same position', async () => {
    const rows = `${'.............. '.repeat(5)}\n  ${'.............. '.repeat(2)}BB............`;
    expect(sizeOf(await boardWith('', `\n  ${rows}\n`))).to.eql([14, 8, 1]);
  });

  it('gets a message, and no other board, if the text cannot be told apart again', async () => {
    const board = await boardWith('mode="lesson"', 'step: One text: Place it. done: place .. ..');
    expect([board.game, /lost its line breaks/.test(textOf(board, '[part=error]'))]).to.eql([
      undefined,
      true,
    ]);
  });
});

describe('a page with its own shortcuts', () => {
  async function keysThatReachPage(attributes, selector, ...keys) {
    const board = await boardWith(attributes);
    const heard = [];
    for (const type of ['keydown', 'keyup'])
      board.parentNode.addEventListener(type, ({ key }) => heard.push(`${type} ${key}`));
    find(board, selector).focus();
    await pressAll(board, ...keys);
    return { board, heard };
  }

  it('does not hear the arrows on a replay’s slider', async () => {
    const replay = 'mode="replay" moves="a20 t20"';
    const { board, heard } = await keysThatReachPage(replay, 'input[type=range]', 'ArrowRight');
    expect([movesOf(board), heard]).to.eql([['a20'], []]);
  });

  it('does not hear the keys of a list or a button', async () => {
    expect((await keysThatReachPage('mode="lesson"', 'select', 'x')).heard).to.eql([]);
    expect((await keysThatReachPage('', '.menu', 'Enter')).heard).to.eql([]);
  });

  it('hears the keys that the board has no use for', async () => {
    const { heard } = await keysThatReachPage(`position="${OPENED}"`, '.grid', 'ArrowRight', 'q');
    expect(heard).to.eql(['keydown q', 'keyup q']);
  });
});
