import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { open, served } from './pages.js';
import { project, run, TARBALL } from './project.js';

const REACT_18 = [
  'react@18.3.1',
  'react-dom@18.3.1',
  '@types/react@18.3.33',
  '@types/react-dom@18',
];

function build(example, packages = []) {
  const folder = project([TARBALL, ...packages], example);
  run(folder, 'npm', 'run', 'build');
  return join(folder, 'dist');
}

const fromDisk = (folder, file = 'index.html') => pathToFileURL(join(folder, file)).href;

async function playsAsDescribed({ ask }) {
  const described = await ask(({ game, names }) => [game.rules.players, game.rules.scoring, names]);
  assert.deepEqual(described, [3, 'advanced', ['Ada', 'Ben', 'Cy']]);
  assert.equal(await ask((board) => board.play('a20')), true);
}

async function followsAnUndefinedStep(page) {
  const placed = () => page.$eval('blokus-board', ({ game }) => game.moves.length);
  const counts = [await placed()];
  while (counts.length < 3) counts.push(await page.click('button').then(placed));
  assert.deepEqual(counts, [2, 1, 2]);
}

const logShows = (page, text) =>
  page.waitForFunction((text) => document.querySelector('output').value.trim() === text, {}, text);

describe('the examples', () => {
  it('plain HTML works from file://', async (test) => {
    const opened = await open(test, fromDisk(build('html')));
    await playsAsDescribed(opened);
    await logShows(opened.page, 'a20');
  });

  for (const [name, example, packages] of [
    ['React 18', 'react', REACT_18],
    ['React 19', 'react', []],
    ['Vue 3', 'vue', []],
  ]) {
    let folder;
    for (const [file, how] of [
      ['index.html', 'in the browser'],
      ['server.html', 'on a server'],
    ])
      it(`${name}, rendered ${how}, binds attributes and events, and re-renders without a restart`, async (test) => {
        folder ??= build(example, packages);
        const opened = await open(test, new URL(file, await served(test, folder)).href);
        if (example === 'vue') await followsAnUndefinedStep(opened.page);
        const { page, ask } = opened;
        await playsAsDescribed(opened);
        await logShows(page, 'a20');
        const afterUndo = () => ask((board) => (board.undo(), board.game.moves.length));
        assert.equal(await ask((board) => board.allowUndo), false);
        assert.equal(await afterUndo(), 1);

        await page.click('input');
        await page.waitForFunction(
          () => document.querySelector('blokus-board:last-of-type').allowUndo,
        );
        assert.equal(await ask((board) => board.game.moves.length), 1);
        assert.equal(await afterUndo(), 0);
      });
  }
});

describe('the built scripts', () => {
  for (const [name, type] of [
    ['classic scripts from file://', ''],
    ['modules', 'module'],
  ]) {
    it(`work as ${name} in a page that is not UTF-8, and leave no global of ours`, async (test) => {
      const folder = project([]);
      cpSync('dist', folder, { recursive: true });
      writeFileSync(
        join(folder, 'index.html'),
        `<!doctype html><meta charset="windows-1252">
        <script>const known = Object.keys(window);</script>
        <script type="${type}" src="locales/es.js"></script>
        <script type="${type}" src="blokus-board.js"></script>
        <blokus-board lang="es"></blokus-board>`,
      );
      const { page } = await open(test, type ? await served(test, folder) : fromDisk(folder));
      await page.waitForSelector('blokus-board >>> ::-p-aria(Menú)');
      const added = await page.evaluate(
        'Object.keys(window).filter((name) => !known.includes(name))',
      );
      // Lit keeps a list of its versions, and Puppeteer and the server add their own.
      assert.deepEqual(
        added.filter((name) => !/^(lit|reactiveElement|__|puppeteer)/.test(name)),
        [],
      );
    });
  }
});
