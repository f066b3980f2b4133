import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { before, describe, it } from 'node:test';
import FeedParser from 'rss-parser';
import semver from 'semver';
import { open, served } from './pages.js';
import { evaluate, project, run, TARBALL } from './project.js';

const UNIFIED = [
  'unified@11',
  'remark-parse@11',
  'remark-rehype@11',
  'rehype-stringify@10',
  'remark-html@16',
  'hast-util-sanitize@5',
];

const MANUAL = ['daily', 'reference/publishing']
  .map((page) => readFileSync(`docs/${page}.md`, 'utf8'))
  .join('');
const examplesIn = (language) =>
  MANUAL.split(`\`\`\`${language}\n`)
    .slice(1)
    .map((rest) => rest.split(/^```/m)[0]);

describe('publishing from the tarball', () => {
  let folder;
  const read = (name) => readFileSync(join(folder, name), 'latin1');
  before(() => (folder = project([TARBALL, ...UNIFIED], 'eleventy')));

  it('builds the Eleventy example, with pictures that come alive', async (test) => {
    run(folder, 'npm', 'run', 'build');
    assert.match(read('dist/index.html'), /slot="picture".*Open corners of blue: c2 b3\./);
    const { ask } = await open(test, await served(test, join(folder, 'dist')));
    assert.deepEqual(await ask((board) => [board.names, board.play('a20')]), [
      ['Ada', 'Ben', 'Cy'],
      true,
    ]);
  });

  it('fails that build at the line of a bad board', () => {
    const line = read('index.md').split('\n').length + 3;
    appendFileSync(join(folder, 'index.md'), '\n```blokus\n...\n..\n```\n');
    assert.throws(
      () => run(folder, 'npm', 'run', 'build'),
      new RegExp(`index.md:${line}: This row`),
    );
  });

  it('runs the manual’s markdown-it and unified pipelines', () => {
    const drawn = examplesIn('mjs').map((code) =>
      /<blokus-board.*21 pieces\./.test(evaluate(folder, code)),
    );
    assert.deepEqual(drawn, [true, true, true]);
  });

  it('runs the manual’s commands', () => {
    const script = examplesIn('sh').join('').replaceAll('npx ', 'node_modules/.bin/');
    assert.match(run(folder, 'sh', '-ec', script), /^1 solution\./);
    assert.match(read('corner.png'), /^.PNG/);
    assert.match(read('game.gif'), /^GIF89a/);
    assert.match(read('reviewed.blksgf'), /BM\[/);
    assert.match(read('public/week.html'), /Answers/);
    assert.match(read('public/feed.xml'), /<entry>/);
    assert.match(read('card.png'), /^.PNG/);
  });

  it('ends a failed command with its exit code', () => {
    const command = join(folder, 'node_modules/.bin/blokus-board');
    assert.equal(spawnSync(command, ['render'], { input: '...\n..' }).status, 1);
  });

  it('installs only the fonts that it uses', () => {
    const fonts = readdirSync(join(folder, 'node_modules'), { recursive: true }).filter((path) =>
      /dejavu.*\.ttf$/i.test(path),
    );
    assert.deepEqual(fonts.map((path) => basename(path)).sort(), [
      'DejaVuSans-Bold.ttf',
      'DejaVuSans.ttf',
    ]);
  });

  it('claims no version of Node that a dependency refuses', () => {
    const { '': own, ...others } = JSON.parse(readFileSync('package-lock.json', 'utf8')).packages;
    for (const [path, { dev, engines }] of Object.entries(others))
      assert.ok(dev || semver.subset(own.engines.node, engines?.node ?? '*'), path);
  });

  it('draws a PNG for a site that has loaded resvg itself', () => {
    const code = `import { readFileSync } from 'node:fs';
      import { initWasm } from '@resvg/resvg-wasm';
      import { prerender } from 'blokus-board/prerender';
      await initWasm(readFileSync('node_modules/@resvg/resvg-wasm/index_bg.wasm'));
      console.log(await prerender('<blokus-board></blokus-board>', { png: { folder: 'png', url: '' } }));`;
    assert.match(evaluate(folder, code), /<img src="blokus-/);
  });

  it('writes a feed whose links open their puzzles', async (test) => {
    cpSync('dist/split', join(folder, 'feed/split'), { recursive: true });
    const site = await served(test, join(folder, 'feed'));
    const puzzle = (hand, date) =>
      `puzzle: ${hand}\ndate: ${date}\nblue: ${hand}\n..../..../.B../BB..\n`;
    writeFileSync(
      join(folder, 'feed/pack.txt'),
      puzzle('O4', '2020-01-01') + puzzle('I2', '2020-01-08'),
    );
    const boards = {
      pack: ['mode=puzzle src=pack.txt', 'feed/pack.txt'],
      weekly: [
        'puzzle=daily every=week kind=mixed series="A b"',
        '--every=week',
        '--kind=mixed',
        '--series=A b',
      ],
    };
    for (const [name, [attributes, ...flags]] of Object.entries(boards)) {
      const script = '<script type="module" src="split/loader.js"></script>';
      writeFileSync(
        join(folder, `feed/${name}.html`),
        `${script}<blokus-board ${attributes}></blokus-board>`,
      );
      const xml = run(
        folder,
        'node_modules/.bin/blokus-board',
        'feed',
        '--count=2',
        `--url=${site}${name}.html`,
        ...flags,
      );
      const { link, content } = (await new FeedParser().parseString(xml)).items[1];
      const { ask } = await open(test, link);
      const shown = await ask(({ game: { position, turn } }) => [
        ...position.pieces.map(({ piece, squares }) => `${piece} on ${squares.join(' ')}`),
        `holds ${position.hand(turn).join(' ')}.`,
      ]);
      for (const part of shown) assert.ok(/alt="(.*?)"/.exec(content)[1].includes(part), part);
    }
  });

  it('depends on no native module, and keeps its libraries out of the browser', () => {
    const { packages } = JSON.parse(readFileSync('package-lock.json', 'utf8'));
    const native = Object.entries(packages).filter(
      ([path, each]) => path && !each.dev && (each.cpu || each.hasInstallScript),
    );
    assert.deepEqual(native, []);
    const scripts = readdirSync('dist', { recursive: true }).filter((path) =>
      /^(?!lib).*\.js$/.test(path),
    );
    assert.ok(scripts.includes('blokus-board.js'));
    for (const path of scripts) {
      assert.doesNotMatch(
        readFileSync(join('dist', path), 'utf8'),
        /resvg|DejaVu|GIF89a|sourceCodeLocation/,
        path,
      );
    }
  });
});
