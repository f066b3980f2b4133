/** Posts for a site builder, and what must come of them. */
import assert from 'node:assert/strict';
import { appendFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { blankPage, served } from '../package/pages.js';
import { run } from '../package/project.js';

export const fence = (line, text = '') => `\n\`\`\`blokus ${line}\n${text}\`\`\`\n`;
const CAPTION = '<b>Two</b> & {{ b }}';

/** Boards that tools have been known to change on the way, and what each must turn out to be. */
export const DELICATE = [
  [fence('src=corner.txt marks=c3>d1'), { marks: 'c3>d1', position: '....\n....\n.B..\nBB..' }],
  [fence('mode=play controls=none'), { mode: 'play', controls: [] }],
  [fence('moves="a20 t20" autoplay loop=false'), { autoplay: true, loop: false }],
  [fence(`\u00a0caption="${CAPTION}"`, '..\nB.\n'), { mode: 'diagram', caption: CAPTION }],
  [fence('mode=lesson', 'step: One\n..\n\nstep: Two\n...\n'), { mode: 'lesson' }],
  [fence('puzzle=daily difficulty=easy'), { mode: 'puzzle', difficulty: 'easy' }],
];

export function addTo(folder, post, boards) {
  appendFileSync(join(folder, post), boards.map(([markdown]) => markdown).join(''));
  writeFileSync(join(folder, dirname(post), 'corner.txt'), '....\n....\n.B..\nBB..');
}

export const unzip = (folder, name, into) =>
  run(folder, 'unzip', '-q', resolve(`site/blokus-board-${name}.zip`), '-d', into);

/** The recipe's own diagram and game are there, and then these boards. */
export async function expectBoards(test, folder, boards, path = '') {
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
