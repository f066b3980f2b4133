// Reviews the games that plant.ts printed, and counts the planted and the other moves that are marked.
// Usage: npx tsx bench/review.ts planted.jsonl
import { readFileSync } from 'node:fs';
import { reviewing } from '../src/computer/review.js';
import { historyOf } from '../src/engine/game.js';
import { Game } from '../src/engine/index.js';
import { playOn } from '../src/engine/play-on.js';
import { atOnce } from '../src/engine/slices.js';
import type { PlantedGame } from './plant.js';
import { SETUPS } from './setups.js';
import { median, processorMs, timed } from './timing.js';

performance.now = processorMs;

const lines = readFileSync(process.argv[2], 'utf8').trim().split('\n');
const results = lines.map((line) => {
  const { moves, planted }: PlantedGame = JSON.parse(line);
  const games = historyOf(playOn(Game.start(SETUPS.duo), moves));
  const [{ mistakes }, ms] = timed(() => atOnce(reviewing(games)));
  const marks = mistakes.map(({ index, loss, exact }) => `${index}: ${exact ? '' : '~'}${loss}`);
  console.error(`Planted ${planted}, marked ${marks.join(', ')}`);
  const found = mistakes.filter(({ index }) => index === planted);
  const others = mistakes.filter(({ index }) => index !== planted);
  return { found, others, moves: moves.length - 1, ms };
});

const found = results.flatMap((each) => each.found);
const others = results.flatMap((each) => each.others);
const times = results.map(({ ms }) => ms / 1000);
console.table({
  'planted moves that are marked': `${found.length} of ${results.length}`,
  'of those, with a reason': found.filter(({ reason }) => reason).length,
  'other moves that are marked': `${others.length} of ${results.reduce((sum, { moves }) => sum + moves, 0)}`,
  'of those, proved to lose points': others.filter(({ exact }) => exact).length,
  'seconds a review': `${median(times).toFixed(1)}, at most ${Math.max(...times).toFixed(1)}`,
});
