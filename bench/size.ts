/** What a page downloads, gzipped: every script that Chromium asks for until the board is idle. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { gzipSync } from 'node:zlib';
import { prerender } from '../src/publish/prerender.js';
import { launchChromium } from '../test/support/chromium.js';

const RECORD = '(;GM[Blokus Duo];B[e10]C[Small.](;W[j5])(;W[j5,j6]))';
const PAGES = {
  'static diagrams': 'mode="diagram" position="..../.B../BB.." trial="c3" marks="d1=A" caption="A"',
  'a live diagram': 'mode="diagram" live position="..../.B../BB.."',
  'a replay': `mode="replay" position="${RECORD}"`,
  'a game between people': '',
  'a game against easy or medium': 'computer="blue"',
  'a game against hard': 'computer="blue" level="hard"',
  'the daily puzzle': 'puzzle="daily" date="2027-01-31"',
  'the daily puzzle, mixed': 'puzzle="daily" date="2027-01-31" kind="mixed"',
  'the lesson': 'mode="lesson"',
  'the lesson, in German': 'mode="lesson" lang="de"',
};

const board = (attributes) => `<blokus-board ${attributes}></blokus-board>`;
const POST = `${board(PAGES['static diagrams'])}<p style="height: 300vh">Text</p>${board('')}`;

const gzipped = (path) => gzipSync(readFileSync(`dist${path}`), { level: 9 }).length;
const report = (name, bytes, more = '') =>
  console.log(name.padEnd(32), `${(bytes / 1000).toFixed(1)} kB`, more);

let markup = '';
let requested = new Set<string>();
const server = createServer(({ url }, response) => {
  if (!url.endsWith('.js')) return response.end(`<!doctype html>${markup}`);
  requested.add(url);
  response.writeHead(200, { 'content-type': 'text/javascript' }).end(readFileSync(`dist${url}`));
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const browser = await launchChromium();
const page = await browser.newPage();

report('everything, in one file', gzipped('/blokus-board.js'));
await measure('a prerendered post', await prerender(POST), () => true);
for (const [name, attributes] of Object.entries(PAGES))
  await measure(name, board(attributes), hasOpened);

/** The computer's code is fetched for its first move, which may come after the network is idle. */
function hasOpened() {
  const { game, computer } = document.querySelector('blokus-board');
  return game && (game.lastMove || !String(computer).includes('blue'));
}

async function measure(name, boards, isReady) {
  markup = `<script type="module" src="/split/loader.js"></script>${boards}`;
  requested = new Set();
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  await page.waitForFunction(isReady);
  await page.waitForNetworkIdle();
  const total = [...requested].reduce((sum, path) => sum + gzipped(path), 0);
  report(name, total, `in ${requested.size} files`);
}
await browser.close();
server.close();
