/** Fresh pages that load a build as a site would serve it, and ways to measure and report them. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { launchChromium } from '../../test/support/chromium.js';
import { median } from '../timing.js';
import { type Build, BUILDS } from './builds.js';

const compressed = new Map<string, Buffer>();
function gzipped(path: string) {
  if (!compressed.has(path)) compressed.set(path, gzipSync(readFileSync(path), { level: 9 }));
  return compressed.get(path);
}

let body = '';
let folder = '';
const server = createServer(({ url }, response) =>
  url.endsWith('.js')
    ? response
        .writeHead(200, {
          'cache-control': 'max-age=3600',
          'content-type': 'text/javascript',
          'content-encoding': 'gzip',
        })
        .end(gzipped(folder + url))
    : response.end(`<!doctype html><p>Text, so that the font is loaded.</p>${body}`),
);
await once(server.listen(0, '127.0.0.1'), 'listening');

/** The URL of a page with this markup, beside the scripts of a folder. */
export function publish(scripts: string, markup: string): string {
  [folder, body] = [scripts, markup];
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

export const browser = await launchChromium();
export const close = () => browser.close().then(() => server.close());

export const report = (name, value) => console.log(name.padEnd(62), value);
export const ms = (value) => `${value.toFixed(1)} ms`;
export const kB = (bytes) => `${(bytes / 1000).toFixed(0)} kB`;

/** From asking for the script until every board is drawn and laid out. */
const loadScript = async (type: string) => {
  const asked = performance.now();
  const script = Object.assign(document.createElement('script'), { src: 'blokus-board.js', type });
  await new Promise((loaded) => document.head.appendChild(script).addEventListener('load', loaded));
  const boards = [...document.querySelectorAll('blokus-board')];
  await Promise.all(boards.map((board) => board.updateComplete));
  document.body.getBoundingClientRect();
  // A tray's pieces are drawn in the first frame, once its size is known.
  if (boards[0]?.shadowRoot.querySelector('.tray')) {
    await new Promise((shown) => new ResizeObserver(shown).observe(boards[0]));
    document.body.getBoundingClientRect();
  }
  const time = performance.now() - asked;
  if (!boards.every((board) => board.shadowRoot.querySelector('.board')))
    throw new Error('No board.');
  return time;
};

/** A page in a process of its own, so that nothing is compiled or cached yet. */
export async function openPage(markup, build: Build = 'one file') {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width: 900, height: 700 });
  await page.goto(publish(BUILDS[build].folder, markup));
  // The new process is still busy starting.
  await sleep(1000);
  const session = await page.createCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return {
    page,
    close: () => context.close(),
    start: () => page.evaluate(loadScript, BUILDS[build].type),
    async heap() {
      for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
      const { usedSize, embedderHeapUsedSize } = await session.send('Runtime.getHeapUsage');
      return usedSize + embedderHeapUsedSize;
    },
    async metric(wanted) {
      const { metrics } = await session.send('Performance.getMetrics');
      return metrics.find(({ name }) => name === wanted).value;
    },
  };
}

export async function onPage(markup, measure, build?: Build) {
  const opened = await openPage(markup, build);
  const result = await measure(opened);
  await opened.close();
  return result;
}

/** The median of each of the numbers that `measure` returns. */
export async function medianOf(runs, markup, measure) {
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await onPage(markup, measure));
  return results[0].map((_, index) => median(results.map((result) => result[index])));
}

/** The median of one number for each build. They take turns, so that a slow spell hits all alike. */
export async function compared(runs, markup, measure): Promise<Record<Build, number>> {
  const builds = Object.keys(BUILDS) as Build[];
  const results = builds.map(() => []);
  for (let run = 0; run < runs; run++) {
    for (const [index, build] of builds.entries())
      results[index].push(await onPage(markup, measure, build));
  }
  return Object.fromEntries(builds.map((build, index) => [build, median(results[index])]));
}

export const againstBaseline = (times: Record<Build, number>): string =>
  Object.entries(times)
    .map(([build, time]) => `${build} ${ms(time)} (${(time / times.baseline).toFixed(2)}×)`)
    .join('; ');
