/** Each site builder's recipe, built for real from what a release offers, and opened in a browser. */
import assert from 'node:assert/strict';
import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, it } from 'node:test';
import { blankPage, served } from '../package/pages.js';
import { copyOf, project, run, TARBALL } from '../package/project.js';

const fence = (line, text = '') => `\n\`\`\`blokus ${line}\n${text}\`\`\`\n`;
const CAPTION = '<b>Two</b> & {{ b }}';

/** Boards that tools have been known to change on the way, and what each must turn out to be. */
const DELICATE = [
  [fence('src=corner.txt marks=c3>d1'), { marks: 'c3>d1', position: '....\n....\n.B..\nBB..' }],
  [fence('mode=play controls=none'), { mode: 'play', controls: [] }],
  [fence('moves="a20 t20" autoplay loop=false'), { autoplay: true, loop: false }],
  [fence(`\u00a0caption="${CAPTION}"`, '..\nB.\n'), { mode: 'diagram', caption: CAPTION }],
  [fence('mode=lesson', 'step: One\n..\n\nstep: Two\n...\n'), { mode: 'lesson' }],
  [fence('puzzle=daily difficulty=easy'), { mode: 'puzzle', difficulty: 'easy' }],
];

function addTo(folder, post, boards) {
  appendFileSync(join(folder, post), boards.map(([markdown]) => markdown).join(''));
  writeFileSync(join(folder, dirname(post), 'corner.txt'), '....\n....\n.B..\nBB..');
}

const unzip = (folder, name, into) =>
  run(folder, 'unzip', '-q', resolve(`site/blokus-board-${name}.zip`), '-d', into);

/** The recipe's own diagram and game are there, and then these boards. */
async function expectBoards(test, folder, boards, path = '') {
  const expected = [
    { show: 'corners', caption: 'Where blue may go next' },
    { players: 3, scoring: 'advanced', names: ['Ada', 'Ben', 'Cy'] },
    ...boards.map(([, properties]) => properties),
  ];
  const page = await blankPage(test);
  await page.setViewport({ width: 390, height: 720 });
  await page.goto((await served(test, join(folder, 'dist'))) + path);
  await page.waitForFunction(
    (count) =>
      [...document.querySelectorAll('blokus-board')].filter(({ game }) => game).length === count,
    {},
    expected.length,
  );
  const found = await page.$$eval(
    'blokus-board',
    (all, expected) =>
      all.map((board, index) => ({
        ...Object.fromEntries(Object.keys(expected[index]).map((name) => [name, board[name]])),
        error: board.shadowRoot.querySelector('[part=error]')?.textContent ?? '',
      })),
    expected,
  );
  assert.deepEqual(
    found,
    expected.map((each) => ({ ...each, error: '' })),
  );
  const game = (await page.$$('blokus-board'))[1];
  assert.equal(await game.evaluate((board) => board.play('a20')), true);
}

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
      ...DELICATE,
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
