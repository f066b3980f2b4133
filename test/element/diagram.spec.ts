import { expect } from '@open-wc/testing';
import { renderSvg } from '../../src/draw/index.js';
import { OPENED } from './games.js';
import {
  boardWith,
  click,
  find,
  findAll,
  movesOf,
  placeByClicks,
  settle,
  textOf,
} from './reader.js';

const diagram = (attributes) => boardWith(`mode="diagram" position="${OPENED}" ${attributes}`);
const labels = (board, part = '') =>
  findAll(board, `text${part}`)
    .map((text) => text.textContent)
    .join('');

describe('a diagram', () => {
  it('is a picture with a text alternative and no controls', async () => {
    const board = await diagram('caption="A start" marks="c3=A"');
    expect(find(board, '[role=img]').ariaLabel).to.equal(
      'Blokus board, 7 by 7. Blue has V3 on a1 b1 b2. A marks c3.',
    );
    expect([find(board, 'button, [tabindex]'), textOf(board, '.caption'), board.play('c3')]).to.eql(
      [null, 'A start', false],
    );
  });

  it('crops, and hides its coordinates', async () => {
    const board = await diagram('crop="b2-d3"');
    const { width, height } = find(board, '.area').getBoundingClientRect();
    expect([labels(board), (width / height).toFixed(1)]).to.eql(['bcd23', '1.5']);
    board.noCoordinates = true;
    await settle(board);
    expect(labels(board)).to.equal('');
  });

  it('paints in the page’s theme', async () => {
    const board = await diagram('style="--blokus-blue: rgb(1, 2, 3)"');
    expect(getComputedStyle(find(board, '[part="piece blue"]')).fill).to.equal('rgb(1, 2, 3)');
  });

  it('shows the verdict on a trial, and follows a change of it', async () => {
    const board = await diagram('trial="c2,c3" show="gains"');
    expect([textOf(board, '.notice'), !!find(board, '[part=fault]')]).to.eql([
      'Blue may touch blue only at corners, never along a side.',
      true,
    ]);
    board.trial = 'c3';
    await settle(board);
    expect([textOf(board, '.notice'), !!find(board, '[part=joint]')]).to.eql([
      'This placement is allowed. It opens 3 corners.',
      true,
    ]);
  });

  it('keeps nothing of an earlier drawing', async () => {
    const pathsOf = (board) =>
      findAll(board, 'path').map(({ attributes }) =>
        [...attributes].map(({ name, value }) => `${name}=${value}`).sort(),
      );
    const board = await diagram('');
    for (const [trial, marks] of [
      ['c2,c3', 'c3=A a1>e5'],
      ['c3', 'a1>e5 c3=A'],
      ['b2', 'd4-e5'],
    ]) {
      await settle(Object.assign(board, { trial, marks }));
      expect(pathsOf(board)).to.eql(pathsOf(await diagram(`trial="${trial}" marks="${marks}"`)));
    }
  });

  it('numbers moves made in any order, and shows hands', async () => {
    const board = await diagram(
      'moves="blue:c3 blue:d4,e4 red:g7" show="numbers red:hands" no-coordinates',
    );
    expect([labels(board), findAll(board, '.panel [part="piece red"]').length]).to.eql(['123', 20]);
  });

  it('lets the reader try pieces and reset when it is live', async () => {
    const board = await diagram('live trial="c2,c3" crop="a1-e5"');
    await placeByClicks(board, 'c3,d3');
    await placeByClicks(board, 'e4');
    expect([movesOf(board), find(board, '[part~=trial]')]).to.eql([['c3,d3', 'e4'], null]);
    await click(board, '.reset');
    expect([movesOf(board), !!find(board, '[part~=trial]')]).to.eql([[], true]);
  });

  it('says when the last piece is placed, and does not praise a move that ends in a dead end', async () => {
    const board = await boardWith('mode="diagram" live position="blue: I2 I3/.../.../.../.../B.."');
    const says = async (moves) => {
      board.reset();
      for (const move of moves.split(' ')) board.play(move);
      await settle(board);
      return [textOf(board, '.notice'), !!find(board, '.notice.good')];
    };
    expect(await says('b2,c2')).to.eql(['This placement is allowed.', true]);
    expect(await says('b2,c2 a3,a4,a5')).to.eql(['Every piece is placed. Well done!', true]);
    board.position = 'blue: I2 I3/#../B..';
    expect(await says('b2,c2')).to.eql([
      'That is allowed, but now there is no room for the piece that is left.',
      false,
    ]);
  });

  it('is the same drawing as renderSvg, which opens as an image', async () => {
    const options = {
      marks: 'c3=<b a5>c7 g1',
      trial: 'c3,d3',
      show: 'forbidden',
      caption: '<img src=x> & "more"',
    };
    const svg = renderSvg(OPENED, options);
    const image = Object.assign(new Image(), {
      src: `data:image/svg+xml,${encodeURIComponent(svg)}`,
    });
    await image.decode();
    expect(image.naturalWidth).to.equal(320);

    const board = Object.assign(await diagram(''), options);
    await settle(board);
    const paths = (root) =>
      [...root.querySelectorAll('path')].map((path) => path.getAttribute('d'));
    const standalone = new DOMParser().parseFromString(svg, 'image/svg+xml');
    expect(paths(board.shadowRoot)).to.eql(paths(standalone));
    expect([standalone.querySelector('title').textContent, textOf(board, '.caption')]).to.eql([
      options.caption,
      options.caption,
    ]);
  });
});
