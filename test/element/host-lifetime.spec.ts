import { expect } from '@open-wc/testing';
import { BUNDLE, openPage, respond } from '../support/pages.js';
import { boardWith, movesOf, pause, placeByClicks, until } from './reader.js';

/** Keeps the set of timers, observers and page-wide listeners that are live, and counts slices of work. */
const AUDIT = `window.live = new Set(); window.slices = 0;
  const { setTimeout: set, clearTimeout: clear, MessageChannel: Channel } = window;
  window.setTimeout = (run, wait) => { const id = set(() => { live.delete(id); run(); }, wait); live.add(id); return id; };
  window.clearTimeout = (id) => { live.delete(id); clear(id); };
  window.MessageChannel = function () { slices++; return new Channel(); };
  for (const { prototype } of [MutationObserver, IntersectionObserver]) {
    const { observe, disconnect } = prototype;
    prototype.observe = function (...values) { live.add(this); observe.apply(this, values); };
    prototype.disconnect = function () { live.delete(this); disconnect.call(this); };
  }
  for (const target of [window, document]) {
    const add = target.addEventListener.bind(target);
    target.addEventListener = (type, listener, options) => {
      const entry = { type, listener };
      live.add(entry);
      options?.signal?.addEventListener('abort', () => live.delete(entry));
      add(type, listener, options);
    };
    const remove = target.removeEventListener.bind(target);
    target.removeEventListener = (type, listener, options) => {
      for (const entry of live) if (entry.type === type && entry.listener === listener) live.delete(entry);
      remove(type, listener, options);
    };
  }`;

const auditedPage = async (markup = '') =>
  (
    await openPage(
      `<script src="${respond(AUDIT, { type: 'js' })}"></script><script src="${BUNDLE}"></script><body>${markup}`,
    )
  ).contentWindow;

describe('the element’s lifetime', () => {
  it('goes on when it is moved in the page', async () => {
    const board = await boardWith('computer="yellow"');
    board.play('a20');
    board.parentNode.appendChild(document.createElement('div')).append(board);
    await until(() => board.game.turn === 'red');
    await placeByClicks(board, board.game.legalMoves()[0]);
    expect(movesOf(board)).to.have.length(3);
  });

  it('leaves no listener, timer or search behind after 100 boards', async () => {
    const page = await auditedPage();
    const kinds = [
      { computer: 'blue', level: 'hard', variant: 'duo' },
      { puzzle: 'daily', difficulty: 'hard' },
      { mode: 'puzzle', position: 'blue: I1 I2/.../...' },
      { src: respond('..', { delay: 500 }) },
      { mode: 'lesson' },
    ];
    let most = 0;
    for (let count = 0; count < 100; count++) {
      const board = Object.assign(
        page.document.createElement('blokus-board'),
        kinds[count % kinds.length],
      );
      page.document.body.append(board);
      board.play('a1');
      await pause(count < 10 ? 150 : 0);
      most = Math.max(most, page.live.size);
      board.remove();
    }
    await pause(100);
    const { slices } = page;
    await pause(500);
    expect([most > 3, slices > 0]).to.eql([true, true]);
    expect([page.live.size, page.slices]).to.eql([0, slices]);
  });

  it('sets no timer for diagrams or an idle game', async () => {
    const page = await auditedPage(
      '<blokus-board></blokus-board>' +
        '<blokus-board mode="diagram" position="B./.."></blokus-board>'.repeat(20),
    );
    await pause(200);
    expect([[...page.live].filter((entry) => typeof entry === 'number'), page.slices]).to.eql([
      [],
      0,
    ]);
  });
});
