/** What frameworks, editors, translators and other scripts do to a board. */
import { expect } from '@open-wc/testing';
import { BlokusBoard } from '../support/element.js';
import { BUNDLE, openPage, respond, SPLIT } from '../support/pages.js';
import { OPENED } from './games.js';
import {
  boardWith,
  click,
  detailsOf,
  find,
  findAll,
  mount,
  movesOf,
  pause,
  settle,
  textOf,
  until,
} from './reader.js';

describe('a framework', () => {
  it('may set a property that it has no value for to 0, as Vue does', async () => {
    const board = Object.assign(await boardWith('players="2"'), { players: 0, level: 0, step: 0 });
    await settle(board);
    expect([board.game.rules.players, detailsOf(board, 'loaderror')]).to.eql([4, []]);
  });

  it('may then remove the attribute, as Vue does for :step="undefined"', async () => {
    const board = await boardWith('mode="diagram" moves="a20 t20"');
    board.step = 0;
    const atStart = movesOf(board);
    board.removeAttribute('step');
    await settle(board);
    expect([atStart, movesOf(board)]).to.eql([[], ['a20', 't20']]);
  });

  it('changes nothing by removing an attribute that is not there', async () => {
    const board = await boardWith('mode="replay" moves="a20 t20"');
    board.goTo(1);
    board.removeAttribute('step');
    await settle(board);
    expect(movesOf(board)).to.eql(['a20']);
  });

  it('starts no fetch and no mode by reading the game', async () => {
    const src = respond('.../...');
    const board = await boardWith();
    const count = board.events.length;
    board.remove();
    board.addEventListener('ready', () => board.events.push(['ready']));
    board.variant = 'duo';
    expect(board.game.rules.variant).to.equal('duo');
    board.src = src;
    expect(board.game).to.equal(undefined);
    await pause(200);
    expect([board.events.length, board.game]).to.eql([count, undefined]);
  });

  it('may join an array of moves with commas, as React 18 does', async () => {
    const moves = ['a20,b20', 't20', 's1,t1'];
    expect(movesOf(await boardWith(`moves="${moves}"`))).to.eql(moves);
  });

  it('may await an element that it has not yet connected', async () => {
    expect(await document.createElement('blokus-board').updateComplete).to.equal(true);
  });

  it('gets no event from a game that its listener has replaced', async () => {
    const board = await boardWith();
    board.addEventListener('move', () => (board.variant = 'duo'));
    board.play('a20');
    await settle(board);
    expect(board.events.slice(-3).map(([type, { scores }]) => [type, scores])).to.eql([
      ['move', undefined],
      ['ready', undefined],
      ['score', [89, 89]],
    ]);
  });

  it('fires no event by reading the game', async () => {
    const board = await boardWith('mode="replay" moves="a20 t20"');
    const count = board.events.length;
    board.step = 2;
    expect([movesOf(board).length, board.events.length]).to.eql([2, count]);
    await settle(board);
    expect(detailsOf(board, 'step')).to.eql([{ step: 2, steps: 2 }]);
  });

  it('sees properties from before the upgrade as soon as the element is defined', async () => {
    const early = `const board = document.querySelector('blokus-board'); board.moves = 'a20';
      window.turn = customElements.whenDefined('blokus-board').then(() => board.game.turn);`;
    const scripts = [respond(early, { type: 'js' }), BUNDLE].map(
      (src) => `<script src="${src}"></script>`,
    );
    const frame = await openPage(`<blokus-board></blokus-board>${scripts.join('')}`);
    expect(await frame.contentWindow.turn).to.equal('yellow');
  });
});

describe('text inside the element', () => {
  for (const [name, content] of Object.entries({
    bare: '....\nB...\nBB..',
    'in <code>': '<code>....\nB...\nBB..</code>',
    'in a <p>': '<p>....<br>B...<br>BB..</p>',
    'in <div>s': '<div>....</div><div>B...</div><div>BB..</div>',
    'in <div>s in a <pre>': '<pre><div>....</div><div>B...</div><div>BB..</div></pre>',
    'beside prose': '<p>This board needs JavaScript.</p><p>....<br>B...<br>BB..</p>',
    'in <p>s beside prose':
      '<p>Needs JavaScript.</p><p>....</p><p>B...</p><p>BB..</p><p>Sorry.</p>',
    'beside a caption': '....\nB...\nBB..<b slot="caption">B. B.</b>',
  })) {
    it(`is a position when it is ${name}`, async () => {
      const { width, height, pieces } = (await boardWith('', content)).game.position;
      expect([width, height, pieces.length]).to.eql([4, 3, 1]);
    });
  }

  it('is harmless when it is prose', async () => {
    const board = await boardWith('', '<p>This board needs JavaScript. Sorry: really.</p>');
    expect([board.game.position.width, detailsOf(board, 'loaderror')]).to.eql([20, []]);
  });

  it('is read as an editor leaves an attribute', async () => {
    const board = await boardWith('variant=“duo” computer="\u200byellow" allow-undo=“false”');
    expect([board.game.rules.variant, board.computer, board.allowUndo]).to.eql([
      'duo',
      ['yellow'],
      false,
    ]);
  });
});

describe('an attribute that has no effect', () => {
  it('is named under a board that still shows, until it is removed', async () => {
    const board = await boardWith('marks="c3" step="2"');
    const messages = ['step', 'marks'].map((name) => `${name} has no effect on this play board.`);
    expect(detailsOf(board, 'loaderror').map(({ message }) => message)).to.eql(messages);
    expect([findAll(board, '[part=error]').length, board.play('a20')]).to.eql([2, true]);
    await settle(Object.assign(board, { marks: null, step: null }));
    expect([find(board, '[part=error]'), movesOf(board)]).to.eql([null, ['a20']]);
  });
});

describe('controls', () => {
  const buttonsOf = (board) =>
    findAll(board, '.controls button').map(({ classList }) => classList[0]);

  it('leaves out the optional ones that it does not list', async () => {
    const board = await boardWith('allow-undo controls="Undo"');
    expect(buttonsOf(board)).to.eql(['turn', 'flip', 'fit', 'place', 'undo', 'redo', 'menu']);
    await settle(Object.assign(board, { controls: 'none' }));
    expect(buttonsOf(board)).to.eql(['turn', 'flip', 'fit', 'place']);
  });
});

describe('a page', () => {
  it('may move the element into another document', async () => {
    const board = await boardWith('style="width: 400px"');
    board.play('a20');
    await settle(board);
    const size = find(board, '.grid').offsetWidth;
    const frame = await openPage('');
    frame.contentDocument.body.append(board);
    await settle(board);
    expect([find(board, '.grid').offsetWidth, movesOf(board)]).to.eql([size, ['a20']]);
  });

  it('may link to a board by an encoded id, beside links that cannot be decoded', async () => {
    const board = await mount(
      '<blokus-board id="año" mode="replay" moves="a20 t20"></blokus-board><a href="#100%?off"></a><a href="#a%C3%B1o?step=2"></a>',
    );
    board.parentNode.addEventListener('click', (event) => event.preventDefault());
    for (const link of board.parentNode.querySelectorAll('a')) link.click();
    expect(movesOf(board)).to.eql(['a20', 't20']);
  });

  it('may have custom properties with everyday names', async () => {
    const names =
      'own tone across columns rows far blue red ink line tint board grid accent radius mark';
    const style = names
      .split(' ')
      .map((name) => `--${name}: 3;`)
      .join('');
    const looks = (board) =>
      findAll(board, 'li, button, path, .notice').map((each) => {
        const { borderColor, backgroundColor, fill, width } = getComputedStyle(each);
        return [borderColor, backgroundColor, fill, width];
      });
    const plain = await boardWith('moves="a20"');
    expect(looks(await boardWith(`moves="a20" style="${style}"`))).to.eql(looks(plain));
  });

  it('may have a second Lit under Trusted Types, if its policy allows duplicates', async () => {
    const policy = "require-trusted-types-for 'script'; trusted-types lit-html 'allow-duplicates'";
    const frame = await openPage(
      `<script type="module" src="${SPLIT}"></script><script type="module" src="${BUNDLE}"></script><blokus-board></blokus-board>`,
      { headers: { 'Content-Security-Policy': policy } },
    );
    const board = frame.contentDocument.querySelector('blokus-board');
    await until(() => board.shadowRoot && textOf(board, '.headline') === 'Blue to play');
  });

  /** Wraps every text node in elements of its own, as Google's translator does. */
  function translate(board) {
    const walker = document.createTreeWalker(board.shadowRoot, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) if (walker.currentNode.data.trim()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      node.replaceWith(Object.assign(document.createElement('font'), { textContent: node.data }));
    }
  }

  for (const [attributes, ...steps] of [
    [`position="${OPENED}" allow-undo`, 'I1', '.fit', '.place', '.undo', '.menu', '.close'],
    ['mode="puzzle" position="blue: I1 I2/.../..."', 'I1', 'a1', '.undo'],
    [
      'mode="replay" position="(;GM[Blokus]C[One];1[a20]C[Two](;2[t20])(;2[t20,s20]))"',
      '.forward',
      '.forward',
    ],
    ['mode="lesson"', '.forward', '.forward'],
  ]) {
    it(`may be translated, and ${attributes.slice(0, 14)} goes on saying what is true`, async () => {
      const sayings = [];
      for (const isTranslated of [false, true]) {
        const board = await boardWith(attributes);
        const said = [];
        for (const step of steps) {
          if (isTranslated) translate(board);
          await click(board, step);
          said.push(textOf(board, '.root').replace(/\d+:\d\d/, ''));
        }
        sayings.push(said);
        board.remove();
      }
      expect(sayings[1]).to.eql(sayings[0]);
    });
  }
});

describe('a language', () => {
  it('marks the writer’s words with the page’s, and the strings with their own', async () => {
    const board = await mount(
      '<p lang="fi"><blokus-board mode="diagram" caption="Kulma" trial="a1"></blokus-board></p>',
    );
    const languageOf = (selector) => find(board, selector).closest('[lang]').lang;
    expect([languageOf('.caption'), languageOf('.notice')]).to.eql(['fi', 'en']);
  });

  it('with a region takes its own strings first, then those of its language, then English', async () => {
    BlokusBoard.addStrings('pt', { turn: 'Rodar', flip: 'Virar' });
    BlokusBoard.addStrings('pt_BR', { turn: 'Girar' });
    const board = await boardWith('lang="PT-br-x-home"');
    expect(['.turn', '.flip', '.place'].map((button) => textOf(board, button))).to.eql([
      'Girar',
      'Virar',
      'Place',
    ]);
  });

  it('keeps English for a string that is given as nothing', async () => {
    const board = Object.assign(await boardWith(), {
      strings: { turn: undefined, flip: 3, fit: null },
    });
    await settle(board);
    expect(textOf(board, '.controls')).to.match(/^Turn ?Flip ?Next fit/);
  });
});
