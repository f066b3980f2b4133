/** Each site builder's recipe, built for real from what a release offers, and opened in a browser. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { copyOf, project, run, TARBALL } from '../package/project.js';
import { addTo, DELICATE, expectBoards, unzip } from './posts.js';

describe('a recipe', () => {
  for (const [name, post] of Object.entries({
    astro: 'src/pages/index.md',
    vitepress: 'index.md',
    mdx: 'index.mdx',
    eleventy: 'index.md',
  })) {
    it(`for ${name} gives the boards that were described`, async (test) => {
      const folder = project([TARBALL], name);
      // Eleventy reads a post as a Liquid template first, so the braces would be its own.
      const boards = DELICATE.filter(([text]) => name !== 'eleventy' || !text.includes('{{'));
      addTo(folder, post, boards);
      run(folder, 'npm', 'run', 'build');
      await expectBoards(test, folder, boards);
    });
  }

  it('for Jekyll needs no Node', async (test) => {
    const folder = copyOf('jekyll');
    unzip(folder, 'scripts', '.');
    const boards = [
      [
        '\n<blokus-board mode="diagram" marks="c3>d1" live></blokus-board>\n',
        { marks: 'c3>d1', live: true },
      ],
    ];
    addTo(folder, 'index.md', boards);
    run(folder, 'jekyll', 'build');
    await expectBoards(test, folder, boards);
  });

  it('stands in the manual as it is built here', () => {
    const manual = readFileSync('docs/sites.md', 'utf8');
    for (const file of [
      'astro/astro.config.js',
      'vitepress/.vitepress/config.js',
      'vitepress/.vitepress/theme/index.js',
      'mdx/vite.config.js',
      'eleventy/eleventy.config.js',
    ]) {
      assert.ok(manual.includes(readFileSync(`demo/examples/${file}`, 'utf8')), file);
    }
  });
});
