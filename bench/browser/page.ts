/** Fresh pages that load the bundle as a site would serve it, and ways to measure and report them. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../../test/support/chromium.js';
import { median } from '../timing.js';

const SCRIPT = `performance.mark('start');${readFileSync('dist/blokus-board.js', 'utf8')}`;

let body = '';
const server = createServer(({ url }, response) =>
  url === '/script.js'
    ? response.writeHead(200, { 'cache-control': 'max-age=3600' }).end(SCRIPT)
    : response.end(`<!doctype html><p>Text, so that the font is loaded.</p>${body}`),
);
await once(server.listen(0, '127.0.0.1'), 'listening');

export const browser = await launchChromium();
export const close = () => browser.close().then(() => server.close());

export const report = (name, value) => console.log(name.padEnd(62), value);
export const ms = (value) => `${value.toFixed(1)} ms`;
export const kB = (bytes) => `${(bytes / 1000).toFixed(0)} kB`;

/** Until every board is drawn and laid out: from the script's first line, and from asking for it. */
const loadScript = async () => {
  const asked = performance.now();
  const script = Object.assign(document.createElement('script'), { src: 'script.js' });
  await new Promise((loaded) => document.head.appendChild(script).addEventListener('load', loaded));
  await Promise.all(
    [...document.querySelectorAll('blokus-board')].map((board) => board.updateComplete),
  );
  document.body.getBoundingClientRect();
  const now = performance.now();
  return [now - performance.getEntriesByName('start')[0].startTime, now - asked];
};

/** Runs `measure` on a page in a process of its own, so that nothing is compiled or cached yet. */
export async function onPage(markup, measure) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width: 900, height: 700 });
  body = markup;
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  // The new process is still busy starting.
  await sleep(1000);
  const session = await page.createCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const result = await measure({
    page,
    start: () => page.evaluate(loadScript),
    async heap() {
      for (let pass = 0; pass < 3; pass++) await session.send('HeapProfiler.collectGarbage');
      const { usedSize, embedderHeapUsedSize } = await session.send('Runtime.getHeapUsage');
      return usedSize + embedderHeapUsedSize;
    },
    async metric(wanted) {
      const { metrics } = await session.send('Performance.getMetrics');
      return metrics.find(({ name }) => name === wanted).value;
    },
  });
  await context.close();
  return result;
}

/** The median of each of the numbers that `measure` returns. */
export async function medianOf(runs, markup, measure) {
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await onPage(markup, measure));
  return results[0].map((_, index) => median(results.map((result) => result[index])));
}
