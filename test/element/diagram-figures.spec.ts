import { expect } from '@open-wc/testing';
import { renderSvg } from '../../src/draw/index.js';
import '../../src/element/locales/es.js';
import { OPENED } from './games.js';
import { boardWith, find, findAll, placeByClicks, settle, textOf, until } from './reader.js';

async function diagram(attributes, content = '') {
  const board = await boardWith(`mode="diagram" ${attributes}`, content);
  await until(() => find(board, '.figure'));
  return board;
}

const STUCK = 'blue: I5 X5/..RR./...R./.B.../BB.YY';

describe('a diagram’s figures', () => {
  for (const show of ['pieces', 'red:pieces F5 turns flips', 'scores', 'scores board', 'pass']) {
    it(`are the drawing of renderSvg, for show="${show}"`, async () => {
      const board = await diagram(`position="${STUCK}" show="${show}" names="Ann" no-coordinates`);
      const svg = new DOMParser().parseFromString(
        renderSvg(STUCK, { show, names: 'Ann', coordinates: false }),
        'image/svg+xml',
      );
      const paths = (root) =>
        [...root.querySelectorAll('path')].map((path) => path.getAttribute('d'));
      expect(paths(board.shadowRoot)).to.eql(paths(svg));
      const said = findAll(board, '[role=img], .notice').map(
        (each) => each.getAttribute('aria-label') ?? each.textContent,
      );
      expect(said.join(' ')).to.equal(svg.querySelector('desc').textContent);
    });
  }

  it('speak Spanish', async () => {
    const board = await diagram(`lang="es" position="${STUCK}" show="pass scores"`);
    expect(textOf(board, '.notice')).to.match(/^El azul debe pasar/);
    expect(textOf(board, '.panel[role=img]')).to.match(/^Puntuación básica.*Azul/);
  });

  it('count a record as Pentobi does, unless the writer says otherwise', async () => {
    const board = await diagram('show="scores" position="(;GM[Blokus Duo]PB[Ann];B[e10])"');
    const said = () => find(board, '.panel').getAttribute('aria-label');
    expect(said()).to.contain('Ann (blue): −88');
    await settle(Object.assign(board, { scoring: 'basic', names: 'Bo' }));
    expect(said()).to.contain('Bo (blue): 88');
    await settle(Object.assign(board, { names: 'Cy' }));
    expect(said()).to.contain('Cy (blue): 88');
  });

  it('keep their room while the reader tries pieces', async () => {
    const board = await diagram(`live position="blue: I1 I2/${OPENED}" show="hands"`);
    const height = board.offsetHeight;
    await placeByClicks(board, 'c3,d3');
    expect([findAll(board, '.panel [part~=piece]').length, board.offsetHeight]).to.eql([1, height]);
  });

  it('give a trial the same colour, whichever hand is listed', async () => {
    for (const more of [
      'position="blue: I5/..../.B../BB.."',
      `live position="red: I2/${OPENED}"`,
    ]) {
      const board = await diagram(`trial="c3" ${more}`);
      const pieces = findAll(board, '.board [part~=piece]').map((path) =>
        path.getAttribute('part'),
      );
      expect(pieces, more).to.eql(['piece blue', 'piece blue']);
    }
  });
});

describe('a diagram’s caption', () => {
  it('can be the writer’s markup, which is no part of the position', async () => {
    const board = await diagram(
      'caption="Plain"',
      `<p slot="caption">See <a href="#a">B./..</a></p><pre>${OPENED}</pre>`,
    );
    const caption = board.querySelector('p').getBoundingClientRect();
    expect(caption.top).to.be.at.least(find(board, '.board').getBoundingClientRect().bottom);
    expect([caption.height > 0, board.game.position.width]).to.eql([true, 7]);
  });

  it('comes and goes with that markup', async () => {
    const board = await diagram('');
    expect(find(board, '.caption')).to.equal(null);
    board.innerHTML = '<em slot="caption">Late</em>';
    await until(() => board.querySelector('em').offsetHeight);
  });
});
