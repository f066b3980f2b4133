import { expect } from '@open-wc/testing';
import { LOADER, openPage, OTHER_ORIGIN, respond, scriptsOf, SPLIT } from '../support/pages.js';
import { OPENED } from './games.js';
import { click, find, movesOf, pause, placeByClicks, settle, textOf, until } from './reader.js';

/** What stands in for the split build in a run from source cannot retry an import. */
const withRealBuild = document.documentElement.dataset.build === 'source' ? it.skip : it;

const module = (src) => `<script type="module" src="${src}"></script>`;

/** Lists whatever goes wrong in a page. */
const WATCH = `<script src="${respond(
  `window.faults = [];
  for (const type of ['error', 'unhandledrejection', 'securitypolicyviolation', 'loaderror'])
    addEventListener(type, (event) => faults.push(type + (event.message ?? event.violatedDirective ?? event.detail?.message)));`,
  { type: 'js' },
)}"></script>`;

async function pageWith(markup, { src = SPLIT, ...options } = {}) {
  const frame = await openPage(WATCH + module(src) + markup, options);
  const page = frame.contentWindow;
  const boards = [...page.document.querySelectorAll('blokus-board')];
  await until(() => boards.every((board) => board.shadowRoot && find(board, '.board')));
  return { page, boards };
}

/** The text of every script that a page has fetched. */
async function downloadsOf(page) {
  const scripts = scriptsOf(page).map((url) => fetch(url));
  return (await Promise.all(scripts.map(async (answer) => (await answer).text()))).join();
}

/** Text that only one part of the code has. */
const SIGNS = {
  surface: 'Pick a piece, or drag one',
  game: 'Leave this game and start',
  puzzle: 'Place them all',
  packs: 'The pack has no puzzles',
  lesson: 'These 21 pieces are yours',
  records: 'The record is cut off',
};

describe('the split build', () => {
  for (const [attributes, expected] of [
    [`mode="diagram" position="${OPENED}" trial="c3"`, []],
    [`mode="diagram" live position="${OPENED}"`, ['surface']],
    ['mode="replay" moves="a20"', ['records']],
    ['', ['surface', 'game']],
    ['mode="lesson"', ['surface', 'game', 'lesson']],
    ['puzzle="daily" date="2027-01-31" difficulty="easy"', ['surface', 'puzzle']],
    ['mode="puzzle" position="blue: I1 I2/.../..."', ['surface', 'puzzle', 'packs']],
  ]) {
    it(`fetches only [${expected}] for <blokus-board ${attributes.slice(0, 24)}>`, async () => {
      const { page } = await pageWith(`<blokus-board ${attributes}></blokus-board>`);
      const code = await downloadsOf(page);
      expect(Object.keys(SIGNS).filter((name) => code.includes(SIGNS[name]))).to.eql(expected);
    });
  }

  for (const entry of [SPLIT, LOADER]) {
    it(`works as ${entry}?ver=1, and fetches no file twice`, async () => {
      const { page, boards } = await pageWith('<blokus-board computer="yellow"></blokus-board>', {
        src: `${entry}?ver=1`,
      });
      boards[0].play('a20');
      await until(() => movesOf(boards[0]).length === 2);
      const paths = scriptsOf(page).map((url) => new URL(url).pathname);
      expect([paths, [...page.faults]]).to.eql([[...new Set(paths)], []]);
    });
  }

  it('fetches the computer only when it is to move, and has the game set by ready', async () => {
    const { page, boards } = await pageWith('<blokus-board computer="yellow"></blokus-board>');
    const before = (await downloadsOf(page)).length;
    boards[0].play('a20');
    await until(() => movesOf(boards[0]).length === 2);
    expect((await downloadsOf(page)).length).to.be.above(before + 10_000);

    const replay = Object.assign(page.document.createElement('blokus-board'), {
      mode: 'replay',
      moves: 'a20',
    });
    const ready = new Promise((resolve) =>
      replay.addEventListener('ready', () => resolve(replay.game)),
    );
    page.document.body.append(replay);
    expect([replay.game, (await ready).turn]).to.eql([undefined, 'blue']);
  });

  it('runs every mode from another origin, under a strict policy with Trusted Types', async () => {
    const modes = [
      `position="${OPENED}" computer="yellow"`,
      'puzzle="daily" difficulty="easy"',
      `mode="diagram" src="${respond(OPENED)}" show="hands"`,
      'mode="replay" position="(;GM[Blokus];1[a20])"',
      'mode="lesson"',
    ];
    const policy = `default-src 'self'; script-src 'self' ${OTHER_ORIGIN}; require-trusted-types-for 'script'; trusted-types lit-html`;
    const { page, boards } = await pageWith(
      modes.map((mode) => `<blokus-board ${mode}></blokus-board>`).join(''),
      { src: OTHER_ORIGIN + SPLIT, headers: { 'Content-Security-Policy': policy } },
    );
    await placeByClicks(boards[0], 'c3');
    await until(() => movesOf(boards[0]).length === 2);
    expect([...page.faults]).to.eql([]);
  });

  withRealBuild(
    'recovers or offers a reload if the network failed just after it came',
    async () => {
      const copy = `/copy/${Date.now()}`;
      const { page, boards } = await pageWith('<blokus-board mode="diagram"></blokus-board>', {
        src: copy + SPLIT,
      });
      const [board] = boards;
      await fetch(`${copy}/offline`);
      board.mode = 'play';
      await until(() => find(board, '.retry'));
      await fetch(`${copy}/online`);
      await click(board, '.retry');
      await until(() => find(board, '.reload, .tray'));
      expect(page.faults.filter((fault) => !fault.startsWith('loaderror'))).to.have.length(0);
    },
  );

  withRealBuild(
    'keeps each board’s own game, puzzle or lesson through the reload that it offers',
    async () => {
      const copy = `/copy/${Date.now()}`;
      const { page, boards } = await pageWith(
        `<blokus-board computer="yellow" moves="a20 t20 t1"></blokus-board>
      <blokus-board mode="puzzle" position="blue: I1 I2/.../..."></blokus-board>
      <blokus-board mode="lesson"></blokus-board>
      ${'<blokus-board mode="puzzle" position="blue: I1 I2/.../..."></blokus-board>'.repeat(2)}`,
        { src: copy + SPLIT },
      );
      const [game, puzzle, lesson, twin] = boards;
      puzzle.play('a1');
      twin.play('c1');
      lesson.goTo(3);
      await settle(lesson);
      const step = textOf(lesson, '.task');
      await pause(1100);
      // A new deployment has taken the old chunks away.
      await fetch(`${copy}/offline`);
      ['a1', 'b19,c19'].forEach((move) => game.play(move));
      await until(() => find(game, '.retry'));
      await click(game, '.retry');
      await until(() => find(game, '.reload'));
      await fetch(`${copy}/online`);
      await click(game, '.reload');

      const reloaded = () => [...page.document.querySelectorAll('blokus-board')];
      await until(() => reloaded()[0] !== game && reloaded()[0]?.game?.moves.length === 6);
      await until(() => reloaded().every((board) => find(board, '.board')));
      expect(textOf(reloaded()[2], '.task')).to.equal(step);
      expect([1, 3, 4].map((index) => movesOf(reloaded()[index]))).to.eql([['a1'], ['c1'], []]);
    },
  );

  for (const [name, act, hasRecovered] of [
    ['a mode', (board) => (board.mode = 'lesson'), (board) => find(board, '.task')],
    ['the computer', (board) => board.play('a20'), (board) => movesOf(board).length === 2],
  ]) {
    withRealBuild(`says that ${name} did not load, and tries again when asked`, async () => {
      const copy = `/copy/${Date.now()}`;
      const { page, boards } = await pageWith('<blokus-board></blokus-board>', {
        src: copy + SPLIT,
      });
      const [board] = boards;
      // In its first second the script asks ahead for shared chunks, which only a reload retries.
      await pause(1100);
      await fetch(`${copy}/offline`);
      board.computer = name === 'the computer' ? 'yellow' : null;
      act(board);
      await until(() => find(board, '.retry'));
      expect(textOf(board, '[part=error]')).to.match(
        /^Part of this Blokus board could not be loaded/,
      );
      expect(
        page.faults.filter((fault) => /^loaderrorA part of the script/.test(fault)),
      ).to.have.length(1);

      await fetch(`${copy}/online`);
      await click(board, '.retry');
      await until(() => hasRecovered(board));
      await settle(board);
      expect(find(board, '[part=error]')).to.equal(null);
    });
  }
});
