// Plays a match between two players, each a level or the command line of a GTP engine.
import { parseArgs } from 'node:util';
import { LEVELS } from '../src/computer/levels.js';
import { oneOf } from '../src/engine/errors.js';
import { Game } from '../src/engine/index.js';
import { playerNamed } from './players.js';
import { SETUPS } from './setups.js';
import { percent, wilson } from './shares.js';
import { processorMs } from './timing.js';

const USAGE = `Usage: npx tsx bench/match.ts FIRST SECOND [--game duo|two|four] [--games 40]
  [--time MS] [--steps N] [--seed TEXT] [--varied]
A player is ${LEVELS.join(', ')}, newcomer, or the quoted command line of a GTP engine.
Of four seats, the first player has one and the second the other three.
Strong levels repeat their games. With --varied, each colour's first move is level 3's.`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    game: { type: 'string' },
    games: { type: 'string', default: '40' },
    time: { type: 'string' },
    steps: { type: 'string' },
    varied: { type: 'boolean' },
    seed: { type: 'string', default: 'match' },
  },
});
const games = Number(values.games);
if (positionals.length !== 2 || !Number.isInteger(games) || games < 2) {
  console.error(USAGE);
  process.exit(2);
}
const setup = oneOf('game', ['duo', 'two', 'four'] as const, values.game);
const [timeMs, steps] = [values.time, values.steps].map((text) =>
  text ? Number(text) : undefined,
);

// The computer's clock then counts processor time, so that a busy machine does not weaken it.
performance.now = processorMs;

const sides = positionals.map((name) => ({
  player: playerNamed(name, setup, { timeMs, steps }),
  ms: 0,
  moves: 0,
}));

/** The first side's share of the win, and how far it ends ahead of the best other player. */
async function play(round: number) {
  for (const { player } of sides) await player.start?.();
  let game = Game.start(SETUPS[setup]);
  const seat = round % game.rules.players;
  for (let count = 0; values.varied && count < game.colors.length; count++) {
    // Each side gets each seat of an opening.
    const seed = `${values.seed} ${round - seat}`;
    game = game.play(await playerNamed('3', setup).choose(game, seed));
    for (const { player } of sides) await player.hear?.(game.lastMove!);
  }
  while (!game.over) {
    const [mover, other] = game.player === seat ? sides : sides.toReversed();
    const before = await mover.player.usedMs();
    const move = await mover.player.choose(game, `${values.seed} ${round}`);
    mover.ms += (await mover.player.usedMs()) - before;
    mover.moves++;
    game = game.play(move);
    await other.player.hear?.(game.lastMove!);
  }
  const { scores, winners } = game;
  return {
    share: winners.includes(seat) ? 1 / winners.length : 0,
    lead: scores[seat] - Math.max(...scores.toSpliced(seat, 1)),
    moves: game.moves.join(' '),
  };
}

const times = () => sides.map(({ ms, moves }) => (ms / moves).toFixed(0)).join(' against ');
const results: Awaited<ReturnType<typeof play>>[] = [];
try {
  for (let round = 0; round < games; round++) {
    results.push(await play(round));
    console.error(`Game ${round + 1}: ${results[round].lead} (${times()} ms a move so far)`);
  }
} finally {
  for (const { player } of sides) player.close?.();
}

const leads = results.map(({ lead }) => lead);
const [won, drawn, lost] = [1, 0, -1].map(
  (sign) => leads.filter((lead) => Math.sign(lead) === sign).length,
);
const score = results.reduce((sum, { share }) => sum + share, 0) / games;
const mean = leads.reduce((sum, lead) => sum + lead) / games;
const variance = leads.reduce((sum, lead) => sum + (lead - mean) ** 2, 0) / (games - 1);
console.log(`${positionals.join(' against ')}, ${setup}`);
console.table([
  {
    different: new Set(results.map(({ moves }) => moves)).size,
    'won-drawn-lost': `${won}-${drawn}-${lost}`,
    score: percent(score),
    '95% interval': wilson(score, games).map(percent).join(' to '),
    'lead in points': `${mean.toFixed(1)} ± ${(1.96 * Math.sqrt(variance / games)).toFixed(1)}`,
    'processor ms a move': times(),
  },
]);
