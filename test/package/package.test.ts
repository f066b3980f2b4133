import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { attributeOf, SETTING_NAMES } from '../../src/markup/settings.js';
import { evaluate, project, run, TARBALL } from './project.js';

const USE_EVERY_ENTRY = `
  import { BlokusBoard } from 'blokus-board';
  import { chooseMove } from 'blokus-board/computer';
  import 'blokus-board/editor';
  import { Game } from 'blokus-board/engine';
  import { dailyPuzzle, solve } from 'blokus-board/puzzle';
  import { parseSgf, toSgf } from 'blokus-board/sgf';
  import { renderSvg } from 'blokus-board/svg';

  const { game } = parseSgf(toSgf(Game.start().play('a20')));
  const { position } = await dailyPuzzle({ date: '2027-01-31', difficulty: 'easy' });
  console.log([
    typeof BlokusBoard,
    game instanceof Game,
    (await chooseMove(game, { level: 'easy' })).color,
    (await solve(position)).solutions.length,
    renderSvg(position).includes('<svg'),
  ].join());`;
const EVERY_ENTRY_WORKS = 'function,true,yellow,1,true';

describe('the tarball', () => {
  let folder;
  before(() => (folder = project([TARBALL, '@lit-labs/ssr@4.1.0'])));

  it('passes publint', () => run('.', 'npx', 'publint', 'run', '--strict', TARBALL));

  it('passes Are the Types Wrong', () => {
    // These are for a page to load, and export nothing to type.
    const files = [
      'dist/blokus-board.js',
      'dist/embed.html',
      'dist/editor.html',
      'dist/editor.js',
      'dist/live.js',
      'dist/starter-pack.txt',
    ];
    run('.', 'npx', 'attw', TARBALL, '--profile', 'esm-only', '--exclude-entrypoints', ...files);
  });

  it('has entries that work together in Node', () => {
    assert.equal(evaluate(folder, USE_EVERY_ENTRY), EVERY_ENTRY_WORKS);
  });

  it('renders on a server, keeping the text that shows without JavaScript', () => {
    const page = evaluate(
      folder,
      `import { render } from '@lit-labs/ssr';
      import { collectResult } from '@lit-labs/ssr/lib/render-result.js';
      import { html } from 'lit';
      import 'blokus-board';
      const board = html\`<blokus-board players="3" .names=\${['Ada']}><pre>B..</pre></blokus-board>\`;
      console.log(await collectResult(render(board)));`,
    );
    assert.match(page, /<blokus-board[^>]*players="3".*<pre>B\.\.<\/pre>/s);
  });

  it('has types that are valid, strict and free of internals', () => {
    const types = `${USE_EVERY_ENTRY}
      import 'blokus-board/prerender';
      import 'blokus-board/markdown-it';
      import 'blokus-board/remark';
      import 'blokus-board/split';
      import 'blokus-board/editor';
      import 'blokus-board/modes/puzzle';
      const board = document.createElement('blokus-board');
      board.addEventListener('score', (event) => event.detail.scores[0].toFixed());
      board.players = 3;
      // @ts-expect-error
      board.players = 5;
      // @ts-expect-error
      board.addEventListener('move', (event) => event.detail.scores);
      // @ts-expect-error
      game.position.board;`;
    writeFileSync(join(folder, 'types.ts'), types);
    const options = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
    run(folder, join(process.cwd(), 'node_modules/.bin/tsc'), ...options, 'types.ts');
  });

  it('has a manifest that lists every attribute', () => {
    const path = join(folder, 'node_modules/blokus-board/custom-elements.json');
    const [element] = JSON.parse(readFileSync(path, 'utf8')).modules[0].declarations;
    const listed = element.attributes.map((each) => each.name);
    assert.deepEqual(listed.sort(), SETTING_NAMES.map(attributeOf).sort());
    assert.equal(element.attributes.find(({ name }) => name === 'loop').type.text, 'boolean');
  });
});

describe('a git URL', () => {
  it('builds the last commit as it installs', () => {
    const folder = project([`git+${pathToFileURL('.')}`]);
    assert.equal(evaluate(folder, USE_EVERY_ENTRY), EVERY_ENTRY_WORKS);
    assert.ok(readFileSync(join(folder, 'node_modules/blokus-board/dist/blokus-board.js')).length);
  });
});
