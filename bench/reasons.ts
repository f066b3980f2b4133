// Reviews seeded games between levels. It counts the marks that have a reason, and gives each level's accuracy.
// Usage: npx tsx bench/reasons.ts [GAMES] [FIRST SEED]
import { choosing } from '../src/computer/choose.js';
import { reviewing } from '../src/computer/review.js';
import { historyOf } from '../src/engine/game.js';
import { Game } from '../src/engine/index.js';
import { atOnce } from '../src/engine/slices.js';

const [count = 15, firstSeed = 21] = process.argv.slice(2).map(Number);
const LEVELS = [1, 3, 5] as const;

const kinds: Record<string, number> = {};
const accuracies = new Map(LEVELS.map((level) => [level, [] as number[]]));
for (let seed = firstSeed; seed < firstSeed + count; seed++) {
  const levelOf = (player: number) => LEVELS[(seed + player) % LEVELS.length];
  // Every fifth game has four players.
  let game = Game.start(seed % 5 ? { variant: 'duo' } : {});
  while (game.player !== undefined) {
    game = game.play(atOnce(choosing(game, { level: levelOf(game.player), seed })));
  }
  const review = atOnce(reviewing(historyOf(game)));
  const found = review.mistakes.map(({ reason }) => reason?.kind ?? 'none');
  console.error(`Seed ${seed}: ${found.join(', ')}. Accuracy ${review.accuracies.join(', ')}.`);
  for (const kind of found) kinds[kind] = (kinds[kind] ?? 0) + 1;
  review.accuracies.forEach((each, player) => accuracies.get(levelOf(player))?.push(each ?? 0));
}

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
const marks = sum(Object.values(kinds));
console.table({
  ...kinds,
  'marks with a reason': `${marks - (kinds.none ?? 0)} of ${marks}`,
  ...Object.fromEntries(
    [...accuracies].map(([level, all]) => [
      `accuracy of level ${level}`,
      Math.round(sum(all) / all.length),
    ]),
  ),
});
