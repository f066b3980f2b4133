import { expect } from '@open-wc/testing';
import { mouse, press } from '../support/input.js';
import { LOADER, openPage, scriptsOf } from '../support/pages.js';
import { find, pause, textOf, until } from './reader.js';

const FAR = '<div style="height: 500vh"></div>';
const GAME = '<blokus-board></blokus-board>';
const diagram = (attributes = '') =>
  `<blokus-board id="one" mode="diagram" moves="a20 t20" ${attributes}><i slot="picture">Picture</i></blokus-board>`;

async function pageWith(markup) {
  const frame = await openPage(`<script type="module" src="${LOADER}"></script>${markup}`);
  return frame.contentWindow;
}

const lastBoard = (page) => [...page.document.querySelectorAll('blokus-board')].pop();
const drawn = (page) => until(() => lastBoard(page).shadowRoot?.querySelector('[part=board]'));

async function expectOnlyLoader(page) {
  await pause(300);
  expect(scriptsOf(page)).to.eql([location.origin + LOADER]);
}

describe('the loader', () => {
  it('fetches nothing for a prerendered diagram, until a live board nears the screen', async () => {
    const page = await pageWith(diagram('data-controls="none" loop="false"') + FAR + GAME);
    await expectOnlyLoader(page);
    page.scrollTo(0, 3.5 * page.innerHeight);
    await drawn(page);
    expect(lastBoard(page).play('a20')).to.equal(true);
  });

  for (const markup of [
    diagram('live'),
    diagram('autoplay'),
    diagram('data-controls="steps"'),
    '<blokus-board mode="diagram"></blokus-board>',
    '<blokus-board mode=" Replay" moves="a20"></blokus-board>',
    '<blokus-board puzzle="daily" kind="mixed" difficulty="easy"></blokus-board>',
  ]) {
    it(`brings ${markup.slice(0, 80)} to life`, async () => drawn(await pageWith(markup)));
  }

  it('has the element say what is wrong with a board', async () => {
    const board = lastBoard(await pageWith('<blokus-board mode="chess"></blokus-board>'));
    await until(() => board.shadowRoot && textOf(board, '[part=error]')?.includes('chess'));
  });

  it('finds a board that is added later, and one that was folded away', async () => {
    const page = await pageWith('');
    page.document.body.innerHTML = `<div hidden>${GAME}</div>`;
    await expectOnlyLoader(page);
    page.document.body.firstElementChild.removeAttribute('hidden');
    await drawn(page);
  });

  it('follows a link in the text to a diagram that is still a picture', async () => {
    const page = await pageWith(`<a href="#one?step=1">The first move</a>${FAR}${diagram()}`);
    await expectOnlyLoader(page);
    const { x, y } = page.document.querySelector('a').getBoundingClientRect();
    await mouse.click(x + 5, y + 5);
    await until(() => lastBoard(page).game?.moves.length === 1);
    expect([page.location.hash, page.scrollY > 0]).to.eql(['', true]);
  });

  it('fetches a far board when the address is a link to it, or the page is printed', async () => {
    for (const occasion of [
      (page) => (page.location.hash = 'blokus=1'),
      (page) => page.dispatchEvent(new page.Event('beforeprint')),
    ]) {
      const page = await pageWith(FAR + GAME);
      await expectOnlyLoader(page);
      occasion(page);
      await drawn(page);
    }
  });

  it('prints by the shortcut once a board with no picture is drawn', async () => {
    const page = await pageWith(`<p>Text</p>${FAR}${GAME}`);
    const printed = new Promise((done) => (page.print = () => done(find(lastBoard(page), 'svg'))));
    await mouse.click(20, 20);
    await press('Control+p');
    expect(await printed).not.to.equal(null);
  });

  it('puts a writer’s strings before those of the language that it fetches', async () => {
    const page = await pageWith(`<main lang="en">${GAME}</main>`);
    await drawn(page);
    page.customElements.get('blokus-board').addStrings('de', { flip: 'Spiegeln' });
    page.document.querySelector('main').lang = 'de';
    await until(() => textOf(lastBoard(page), '.turn') === 'Drehen');
    expect(textOf(lastBoard(page), '.flip')).to.equal('Spiegeln');
  });

  it('fetches the language of a board, also when that changes', async () => {
    const page = await pageWith(`<main lang="en">${GAME}</main>`);
    await drawn(page);
    page.document.querySelector('main').lang = 'es-MX';
    await until(() => textOf(lastBoard(page), '.turn') === 'Girar');
  });
});
