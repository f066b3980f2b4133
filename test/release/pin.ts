/**
 * Pins a release: writes its names, its puzzles and what its own bundle stores into a folder here.
 *
 *   npx tsx test/release/pin.ts CHECKOUT     where CHECKOUT has the release, after `npm run site`
 *
 * It presses the buttons of the latest release that was pinned, so the next may need other selectors.
 */
import { execSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { runInNewContext } from 'node:vm';
import { serve } from '../../scripts/serve.mjs';
import { launchChromium } from '../support/chromium.js';
import { digestOf } from './digest.js';
import { shownOn } from './shown.js';

const checkout = resolve(process.argv[2]);
const read = (path) => JSON.parse(readFileSync(`${checkout}/${path}`, 'utf8'));
const load = (path) => import(`${checkout}/${path}`);
const commit = execSync('git rev-parse --short HEAD', { cwd: checkout, encoding: 'utf8' }).trim();
const folder = `test/release/${commit}`;
const write = (name, data) => writeFileSync(`${folder}/${name}.json`, JSON.stringify(data));
mkdirSync(folder, { recursive: true });

const { exports } = read('package.json');
const [element] = read('custom-elements.json').modules[0].declarations;
const entries = {};
for (const [entry, target] of Object.entries(exports)) {
  const names = target.default ? Object.keys(await load(target.default)) : [];
  if (names.length) entries[entry] = names.join(' ');
}
write('names', {
  paths: Object.keys(exports).join(' '),
  entries,
  ...Object.fromEntries(
    ['attributes', 'members', 'events', 'cssParts', 'cssProperties'].map((kind) => [
      kind,
      element[kind].map(({ name }) => name).join(' '),
    ]),
  ),
  strings: Object.keys((await load('dist/lib/element/strings.js')).ENGLISH).join(' '),
});

// A writer's own table has the shape of this one.
const addStrings = (_, table) => write('spanish', table);
runInNewContext(readFileSync(`${checkout}/dist/locales/es.js`, 'utf8'), {
  document: {},
  customElements: { whenDefined: async () => ({ addStrings, addLocale: addStrings }) },
});

const puzzles = await load('dist/lib/puzzle/index.js');
const named = ['branch', 'pair', 'fill', 'mixed'].flatMap((kind) => [
  { kind, difficulty: 'easy', date: '2026-12-29', series: 'My Blog' },
  { kind, difficulty: 'medium', seed: 'lesson 3' },
  { kind, difficulty: 'hard', date: '2027-01-07' },
]);
write(
  'puzzles',
  await Promise.all(named.map(async (options) => [options, await digestOf(puzzles, options)])),
);

const TODAY = '2027-03-02T12:00';
const STAIRS = 'blue: I2 I3/###.#/###.#/###.#/#...#/B####';
const PACK = 'puzzle: One\nblue: I1\n..\n..\npuzzle: Two\nblue: I1 I2\n...\n...';
const DATED =
  'puzzle: No 1\ndate: 2027-03-01\nblue: I1\n..\npuzzle: No 2\ndate: 2027-03-02\nblue: I1 I2\n...\n...';
const LESSON = 'step: One\n..\nstep: Two\n...\nstep: Three\n....';

const site = await serve(`${checkout}/site`);
const browser = await launchChromium();
const page = await browser.newPage();
await page.setViewport({ width: 1000, height: 1000 });
await page.goto(`${site.url}shared.html`);
await page.evaluate(`globalThis.RealDate = Date`);

const setClock = (time) =>
  page.evaluate(`globalThis.Date = class extends RealDate {
    constructor(...values) { super(...(values.length ? values : ['${time}'])); }
    static now() { return +new RealDate('${time}'); }
  }; undefined`);
const settled = () => page.waitForNetworkIdle({ idleTime: 450 });
const onBoard = (act, ...values) => page.$eval('blokus-board', act, ...values);
const play = (...moves) => onBoard((board, moves) => moves.map((move) => board.play(move)), moves);
const goTo = (step) => onBoard((board, step) => board.goTo(step), step);
async function mount(markup) {
  await page.evaluate((markup) => (document.body.innerHTML = markup), markup);
  await page.waitForFunction(() => document.querySelector('blokus-board').game);
  await settled();
}
async function click(...selectors) {
  for (const selector of selectors) {
    await page.click(`blokus-board >>> ${selector}`);
    await settled();
  }
}
async function choose(index, value) {
  await (await page.$$('blokus-board >>> .chooser select'))[index].select(value);
  await settled();
}
const solution = async (options) =>
  (await puzzles.dailyPuzzle(options)).solution.map((move) => `${move.color}:${move}`);
const solve = async (options, count = Infinity) =>
  play(...(await solution(options)).slice(0, count));
const playAny = () => onBoard((board) => board.play(board.game.legalMoves()[0]));
const board = (attributes, text = '') =>
  `<blokus-board ${attributes}>${text && `<pre>${text}</pre>`}</blokus-board>`;
const daily = (date, more = '') => board(`puzzle="daily" difficulty="easy" date="${date}" ${more}`);
const easy = (date, more = {}) => ({ date, difficulty: 'easy', ...more });

/** A board, what the reader does on it, and when, if that is not today. */
const VISITS = [
  [daily('2027-02-28'), () => solve(easy('2027-02-28')), '2027-02-28T09:00'],
  [
    daily('2027-03-01'),
    () => click('.hint').then(() => solve(easy('2027-03-01'))),
    '2027-03-01T09:00',
  ],
  [daily('2027-02-10'), () => solve(easy('2027-02-10'))],
  [daily('2027-02-11'), () => click('.menu', '.giveUp', '.giveUp')],
  [
    daily('2027-03-02', 'kind="pair" series="My Blog"'),
    () => solve(easy('2027-03-02', { kind: 'pair', series: 'My Blog' }), 1),
  ],
  [board('puzzle="daily" difficulty="easy"'), () => solve(easy('2027-03-02'), 1)],
  [board('storage-key="post" puzzle="random" kind="branch" difficulty="easy"'), playAny],
  [
    board(`storage-key="post" mode="puzzle" position="${STAIRS}"`),
    () => click('#b2', '[data-piece=I3]', '.turn', '#d4'),
  ],
  [
    board('mode="puzzle"', `pack: Small ones\n${PACK}`),
    () =>
      play('a1')
        .then(() => goTo(2))
        .then(playAny),
  ],
  [board('mode="puzzle" step="1"', `pack: Small ones\n${PACK}`), () => goTo(1).then(() => goTo(2))],
  [board('mode="puzzle" storage-key="post"', PACK), () => goTo(2).then(playAny)],
  [board('mode="puzzle"', `pack: Column\n${DATED}`), playAny],
  [board('storage-key="post" players="2" scoring="advanced"'), () => play('a20', 't19,t20')],
  [
    board('storage-key="post" corners="fixed"'),
    () => play('a20').then(() => click('.menu', '.showCorners')),
  ],
  [
    board('storage-key="chosen"'),
    async () => {
      await click('.opponent');
      await choose(2, 'Duo, small board');
      await click('[data-key=start]');
      await play('e10,e11');
    },
  ],
  [
    board('id="front"'),
    async () => {
      await click('.opponent');
      await choose(0, 'The computer');
      await choose(2, 'Duo, small board');
      await click('[data-key=start]');
    },
  ],
  [board('storage-key="post" mode="lesson"'), () => goTo(4)],
  [board('storage-key="post" mode="lesson"', LESSON), () => goTo(3)],
];

await page.evaluate(() => history.replaceState(null, '', '/post.html'));
for (const [markup, act, time = TODAY] of VISITS) {
  await setClock(time);
  await mount(markup);
  await act();
  await settled();
}

const boards = [];
for (const [markup] of VISITS) {
  await mount(markup);
  boards.push({ markup, ...(await onBoard(shownOn)) });
}
const storage = await page.evaluate(() => ({ ...localStorage }));

await page.evaluate(`HTMLAnchorElement.prototype.click = function () {
  globalThis.file = fetch(this.href).then((response) => response.text());
}`);
await mount(board('puzzle="daily" difficulty="easy"'));
await click('.menu', '.statistics', '.exportProgress');
const exported = await page.evaluate('file');
await page.evaluate(`Storage.prototype.setItem = () => { throw new Error('Full.'); }`);
await mount(daily('2027-02-12'));
await playAny();
await click('.startAfresh', '[data-key=confirm]');
const backup = await page.evaluate('file');
write('progress', { today: TODAY, path: '/post.html', storage, boards, exported, backup });

/** What another page of the site stores when a visitor has done something on it. */
async function storedBy(address, act) {
  await page.evaluate(() => localStorage.clear());
  await page.goto(site.url + address);
  await settled();
  await act();
  await settled();
  return { address, storage: await page.evaluate(() => ({ ...localStorage })) };
}
const DRAFT = '#mode=diagram&position=....%2F.B..%2FBB..&marks=c3%3DA&computer=yellow';
write('pages', {
  editor: await storedBy(`editor.html${DRAFT}`, () => page.type('[name=caption]', 'Zoë’s <b>')),
  embed: {
    ...(await storedBy('embed.html#caption=Ours&variant=duo&mode=play', () => play('e10', 'j5'))),
    ...(await onBoard(shownOn)),
  },
});

await browser.close();
await site.close();
execSync(`npx prettier --write ${folder}`);
