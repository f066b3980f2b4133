/** Times the built bundle in Chromium: start-up, input, many diagrams, long work and memory. */
import { input } from './browser/input.js';
import { diagrams, leaks, startUp, stretches } from './browser/load.js';
import { browser, close, report } from './browser/page.js';
import { replays, reviews } from './browser/replays.js';
import { slowPhone } from './browser/slow-phone.js';
import { taps } from './browser/taps.js';

const PARTS = { slowPhone, startUp, input, taps, diagrams, stretches, replays, reviews, leaks };
const wanted = process.argv.slice(2);
report('browser', await browser.version());
for (const [name, run] of Object.entries(PARTS))
  if (!wanted.length || wanted.includes(name)) await run();
await close();
