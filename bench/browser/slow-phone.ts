/** How long a reader on a slow phone waits for a page's first board. */
import { setTimeout as sleep } from 'node:timers/promises';
import { median } from '../timing.js';
import { BUILDS } from './builds.js';
import { browser, ms, publish, report } from './page.js';

const RUNS = 7;
const NETWORK = { download: 1_600_000 / 8, upload: 750_000 / 8, latency: 150 };
const CPU_SLOWDOWN = 4;

const ONE_FILE = '<script src="blokus-board.js" defer></script>';
const ROUTES = {
  baseline: [BUILDS.baseline.folder, ONE_FILE],
  loader: ['dist', '<script type="module" src="split/loader.js"></script>'],
  'one file': ['dist', ONE_FILE],
};

const BOARDS = {
  'a game': 'computer="yellow red green" level="easy"',
  'the daily': 'puzzle="daily" date="2027-01-31"',
};

/** Runs in the page: the time of the first frame in which a piece can be picked. */
function timeWhenPlayable() {
  return new Promise((resolve) => {
    const look = () =>
      document.querySelector('blokus-board')?.shadowRoot?.querySelector('[data-piece]')
        ? setTimeout(() => resolve(performance.now()))
        : requestAnimationFrame(look);
    look();
  });
}

async function timeToShow(folder, markup) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  await page.setViewport({ width: 390, height: 720, isMobile: true, hasTouch: true });
  // The site's process is started beforehand, as it is when a reader follows a link within it.
  await page.goto(publish(folder, ''));
  await sleep(500);
  await page.emulateNetworkConditions(NETWORK);
  await page.emulateCPUThrottling(CPU_SLOWDOWN);
  await page.evaluateOnNewDocument(`__name = (each) => each; shown = (${timeWhenPlayable})()`);
  await page.goto(publish(folder, `<meta name="viewport" content="width=device-width">${markup}`));
  const time = await page.evaluate('shown');
  await context.close();
  return time;
}

export async function slowPhone() {
  for (const [name, attributes] of Object.entries(BOARDS)) {
    const routes = Object.entries(ROUTES).map(([route, how]) => ({ route, how, times: [] }));
    // They take turns, so that a slow spell hits all alike.
    for (let run = 0; run < RUNS; run++) {
      for (const { how, times } of routes) {
        const [folder, script] = how;
        times.push(
          await timeToShow(folder, `${script}<blokus-board ${attributes}></blokus-board>`),
        );
      }
    }
    const baseline = median(routes[0].times);
    const results = routes.map(
      ({ route, times }) =>
        `${route} ${ms(median(times))} (${(median(times) / baseline).toFixed(2)}×)`,
    );
    report(`on a slow phone, ${name}`, results.join('; '));
  }
}
