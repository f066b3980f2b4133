/** The module in whichever Hugo is on the path. */
import assert from 'node:assert/strict';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { copyOf, run } from '../package/project.js';
import { addTo, DELICATE, expectBoards, fence, unzip } from './posts.js';

describe('Hugo', () => {
  function site(boards) {
    const folder = copyOf('hugo');
    mkdirSync(join(folder, 'themes'));
    unzip(folder, 'hugo', 'themes');
    addTo(folder, 'content/_index.md', boards);
    return folder;
  }

  it('gives the boards that were described, minified and under a subpath', async (test) => {
    const boards = [
      ...DELICATE.map(([markdown, board]) => [markdown.replaceAll('{', '&lbrace;'), board]),
      [`\n\`\`\`\`md${fence('mode=play')}\`\`\`\`\n${fence('show=pieces')}`, { show: 'pieces' }],
      [fence('show=hands {#opening}'), { id: 'opening', show: 'hands' }],
      [fence('{mode="play" players=2}'), { mode: 'play', players: 2 }],
      ['\n> ```blokus caption=“In a quote”\n> ..\n> B.\n> ```\n', { caption: 'In a quote' }],
      ['\n{{< blokus variant="duo" allow-undo=true >}}\n', { mode: 'play', allowUndo: true }],
      ['\n{{< blokus >}}\n', { mode: 'play' }],
    ];
    const folder = site(boards);
    run(folder, 'hugo', '--minify', '--baseURL', '/blog/', '--destination', 'dist/blog');
    await expectBoards(test, folder, boards, 'blog/');
  });

  for (const [markdown, message] of [
    [fence('capton="A typo"'), /_index\.md: "capton" is no attribute/],
    [fence('src=missing.txt'), /missing\.txt/],
    ['\n{{< blokus live >}}\n', /Give each attribute of a board a value/],
  ]) {
    it(`fails the build for ${markdown.trim().split('\n')[0]}`, () => {
      assert.throws(() => run(site([[markdown]]), 'hugo'), message);
    });
  }
});
