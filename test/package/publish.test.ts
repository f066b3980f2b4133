import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { open, served } from './pages.js';
import { evaluate, project, run, TARBALL } from './project.js';

const UNIFIED = ['unified@11', 'remark-parse@11', 'remark-rehype@11', 'rehype-stringify@10'];

const MANUAL = readFileSync('docs/publishing.md', 'utf8');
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
    assert.deepEqual(drawn, [true, true]);
  });

  it('runs the manual’s commands', () => {
    const script = examplesIn('sh').join('').replaceAll('npx ', 'node_modules/.bin/');
    assert.match(run(folder, 'sh', '-ec', script), /^1 solution\./);
    assert.match(read('corner.png'), /^.PNG/);
    assert.match(read('game.gif'), /^GIF89a/);
    assert.match(read('reviewed.blksgf'), /BM\[/);
    assert.match(read('public/week.html'), /Answers/);
  });

  it('ends a failed command with its exit code', () => {
    const command = join(folder, 'node_modules/.bin/blokus-board');
    assert.equal(spawnSync(command, ['render'], { input: '...\n..' }).status, 1);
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
