/** Draws the README's picture from site/: `npm run site && npx tsx scripts/picture.mjs`. */
import { launchChromium } from '../test/support/chromium.js';
import { serve } from './serve.mjs';

const PHONE = { width: 390, height: 720, isMobile: true, hasTouch: true, deviceScaleFactor: 1.5 };

const DIAGRAM = {
  mode: 'diagram',
  position: '......../....RR../....R.../......../.BB...../.B....../BB......',
  trial: 'd4,e4,f4,f3',
  marks: 'g2>g5',
  show: 'corners',
};

const site = await serve('site');
const browser = await launchChromium();

async function screen(address, act) {
  const page = await (await browser.createBrowserContext()).newPage();
  await page.setViewport(PHONE);
  await page.goto(site.url + address);
  await act(page, async (selector) =>
    (await page.waitForSelector(selector, { visible: true })).click(),
  );
  await page.waitForNetworkIdle({ idleTime: 1500 });
  return `<img src="data:image/png;base64,${await page.screenshot({ encoding: 'base64' })}">`;
}

const screens = [
  await screen('index.html', async (page, press) => {
    for (let round = 1; round <= 7; round++) {
      await press('blokus-board >>> .suggest');
      await page.waitForSelector('blokus-board >>> .place:not([aria-disabled])', { visible: true });
      if (round === 7) return;
      await press('blokus-board >>> .place');
      await page.waitForFunction(
        (count) => document.querySelector('blokus-board').game.moves.length === count,
        {},
        4 * round,
      );
    }
  }),
  await screen('daily.html', (_, press) => press('[puzzle=daily] >>> .hint')),
  await screen(`editor.html#${new URLSearchParams(DIAGRAM)}`, () => {}),
];

const sheet = await browser.newPage();
await sheet.setViewport({ width: 1250, height: 760, deviceScaleFactor: 1.2 });
await sheet.setContent(`<style>
  body { margin: 20px; display: flex; gap: 20px; background: #e9ebf0 }
  img { width: 390px; border-radius: 18px }
</style>${screens.join('')}`);
await sheet.screenshot({ path: 'docs/picture.png' });
await browser.close();
site.close();
