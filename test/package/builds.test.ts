/** The package's entries, with objects from the browser builds and in other people's bundlers. */
import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { build } from 'esbuild';
import { blankPage, served } from './pages.js';
import { evaluate, project, TARBALL } from './project.js';

let folder;
before(() => (folder = project([TARBALL])));

/** Bundles some code as a user's project would, and returns the text of what it makes. */
async function bundled(name, contents, options = {}) {
  mkdirSync(join(folder, name));
  writeFileSync(join(folder, name, 'source.js'), contents);
  const { metafile } = await build({
    absWorkingDir: folder,
    entryPoints: { main: `${name}/source.js` },
    outdir: name,
    bundle: true,
    format: 'esm',
    metafile: true,
    ...options,
  });
  return Object.keys(metafile.inputs).join(' ');
}

async function pageOf(test, name, markup) {
  writeFileSync(join(folder, `${name}.html`), `<!doctype html><meta charset="utf-8">${markup}`);
  const page = await blankPage(test);
  await page.goto(`${await served(test, folder)}${name}.html`);
  await page.waitForSelector('blokus-board >>> :is([part=board], [part=error])', { visible: true });
  return page;
}

const USE_FOREIGN_OBJECTS = `
  import { analyse, chooseMove, reviewGame } from 'blokus-board/computer';
  import { Game } from 'blokus-board/engine';
  import { explainPuzzle, gradePuzzle, solve } from 'blokus-board/puzzle';
  import { parseSgf, toSgf } from 'blokus-board/sgf';
  import { renderSvg } from 'blokus-board/svg';

  window.use = async ([board, puzzle]) => {
    const { game } = board;
    const { position } = puzzle.game;
    const move = await chooseMove(game);
    return [
      game instanceof Game,
      String(parseSgf(toSgf(game)).game.moves),
      (await analyse(game, { steps: 20 })).moves[0].move.color,
      String((await reviewGame(game, { effort: 0.05 })).game.moves),
      Game.start({ variant: 'duo' }).play(game.lastMove).turn,
      renderSvg(game.position, { variant: 'duo', moves: [game.legalMoves()[0]] }).includes('Yellow has I1'),
      (await solve(position)).solutions.length,
      (await gradePuzzle(position)).pieces,
      (await explainPuzzle(position)).length,
      board.play(move),
    ];
  };`;

describe('a game, position and move', () => {
  before(() => bundled('entries', USE_FOREIGN_OBJECTS));

  for (const file of ['blokus-board.js', 'split/blokus-board.js']) {
    it(`of dist/${file} work with every entry`, async (test) => {
      const page = await pageOf(
        test,
        'foreign',
        `<script type="module" src="node_modules/blokus-board/dist/${file}"></script>
        <script type="module" src="entries/main.js"></script>
        <blokus-board variant="duo" moves="e10"></blokus-board>
        <blokus-board mode="puzzle" position="blue: I1/../B./B."></blokus-board>`,
      );
      await page.waitForFunction(() =>
        [...document.querySelectorAll('blokus-board')].every(({ game }) => game),
      );
      const results = await page.evaluate('use(document.querySelectorAll("blokus-board"))');
      assert.deepEqual(results, [false, 'e10', 'yellow', 'e10', 'yellow', true, 1, 1, 1, true]);
    });
  }
});

describe('a bundler', () => {
  it('takes one mode without the others, and a board of another says what to import', async (test) => {
    const inputs = await bundled('one', `import 'blokus-board/modes/replay';`);
    assert.deepEqual(
      ['replay', 'puzzle', 'lesson', 'diagram'].filter((mode) =>
        inputs.includes(`element/${mode}/`),
      ),
      ['replay'],
    );
    const page = await pageOf(
      test,
      'one',
      `<script type="module" src="one/main.js"></script>
      <blokus-board mode="replay" moves="a20" step="1"></blokus-board><blokus-board mode="lesson"></blokus-board>`,
    );
    assert.equal(await page.$eval('blokus-board', ({ game }) => String(game.lastMove)), 'a20');
    const message = await page.$eval('[mode=lesson] >>> [part=error]', (each) => each.textContent);
    assert.match(message, /import 'blokus-board\/modes\/lesson'/);
  });

  it('splits the modes by itself', async (test) => {
    await bundled('lazy', `import 'blokus-board/split';`, { splitting: true });
    const markup =
      '<script type="module" src="lazy/main.js"></script><blokus-board></blokus-board>';
    const page = await pageOf(test, 'lazy', markup);
    assert.equal(await page.$eval('blokus-board', (board) => board.play('a20')), true);
  });
});

it('a server can import the modes and a language, and gets no element', () => {
  const code = `import 'blokus-board/locales/es.js';
    import 'blokus-board/split';
    import 'blokus-board/modes/puzzle';
    console.log(globalThis.customElements?.get('blokus-board'));`;
  assert.equal(evaluate(folder, code), 'undefined');
});
