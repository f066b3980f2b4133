// Measures analysis on new games of level 7 against itself, which no network was fitted on.
// Usage: npx tsx bench/analysis.ts [--game duo|two|four] [--games 60]
import { parseArgs } from 'node:util';
import { analysing } from '../src/computer/analyse.js';
import { Budget } from '../src/computer/budget.js';
import { choosing } from '../src/computer/choose.js';
import { estimating, FIRST_LOOK, limitsFor, reviewing } from '../src/computer/review.js';
import { oneOf } from '../src/engine/errors.js';
import { historyOf } from '../src/engine/game.js';
import { Game } from '../src/engine/index.js';
import { atOnce } from '../src/engine/slices.js';
import { SETUPS } from './setups.js';
import { percent } from './shares.js';
import { processorMs, timed } from './timing.js';

const STAGES = 5;
const LAST_MOVES = 8;

const { values } = parseArgs({
  options: { game: { type: 'string' }, games: { type: 'string', default: '60' } },
});
const setup = oneOf('game', ['duo', 'two', 'four'] as const, values.game);

performance.now = processorMs;

/** Each colour's first move is level 3's, so that the games differ. */
function played(round: number): Game[] {
  let game = Game.start(SETUPS[setup]);
  for (let count = 0; !game.over; count++) {
    const level = count < game.colors.length ? 3 : 7;
    game = game.play(atOnce(choosing(game, { level, seed: `analysis ${round}` })));
  }
  return historyOf(game);
}

const leadsIn = (game: Game) =>
  atOnce(estimating(game, new Budget(limitsFor(game, FIRST_LOOK)))).leads;
const mean = (numbers: number[]) => numbers.reduce((sum, each) => sum + each) / numbers.length;
const histories = Array.from({ length: Number(values.games) }, (_, round) => played(round));

/** The estimate in the middle of a stage, against the end of the game. */
function stageRow(stage: number) {
  const pairs = histories.map((games) => ({
    expected: leadsIn(games[Math.floor(((stage + 0.5) / STAGES) * games.length)]),
    final: leadsIn(games.at(-1)!),
  }));
  const errors = pairs.flatMap(({ expected, final }) =>
    expected.map((lead, player) => Math.abs(lead - final[player])),
  );
  const wins = pairs.map(({ expected, final }) => {
    const favoured = expected.indexOf(Math.max(...expected));
    return (Math.sign(final[favoured]) + 1) / 2;
  });
  return {
    'game played': percent((stage + 0.5) / STAGES),
    'mean error in points': mean(errors).toFixed(1),
    'favoured side wins': percent(mean(wins)),
  };
}

console.table(Array.from({ length: STAGES }, (_, stage) => stageRow(stage)));
const finalLeads = histories.flatMap((games) => leadsIn(games.at(-1)!)).map(Math.abs);
console.log(`Guessing a lead of 0 errs by ${mean(finalLeads).toFixed(1)} points.`);

if (setup === 'duo') {
  const exact = histories.filter((games) =>
    games.slice(-1 - LAST_MOVES, -1).every((game) => atOnce(analysing(game)).exact),
  );
  console.log(`The last ${LAST_MOVES} moves are exact in ${exact.length} of ${histories.length}.`);
}
const [, ms] = timed(() => atOnce(reviewing(histories[0])));
console.log(`The first game is reviewed in ${(ms / 1000).toFixed(1)} s.`);
