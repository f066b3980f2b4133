// Plays a match between two players, each a level or the command line of a GTP engine.
import { parseArgs } from 'node:util';
import { choosing, type Level, LEVELS } from '../src/computer/choose.js';
import { oneOf } from '../src/engine/errors.js';
import { COLORS, Game, type Move } from '../src/engine/index.js';
import { finish } from '../test/engine/finish.js';
import { GtpEngine } from './gtp.js';
import { SETUPS } from './setups.js';

const USAGE = `Usage: npx tsx bench/match.ts FIRST SECOND [--game duo|two|four] [--games 40]
  [--time MS] [--steps N] [--seed TEXT]
A player is ${LEVELS.join(', ')}, or the quoted command line of a GTP engine.`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    game: { type: 'string' },
    games: { type: 'string', default: '40' },
    time: { type: 'string' },
    steps: { type: 'string' },
    seed: { type: 'string', default: 'match' },
  },
});
const games = Number(values.games);
if (positionals.length !== 2 || !Number.isInteger(games) || games < 2) {
  console.error(USAGE);
  process.exit(2);
}
const setup = oneOf('game', ['duo', 'two', 'four'] as const, values.game);

interface Player {
  start?(): Promise<unknown>;
  /** Chooses a move, and counts it as played. */
  choose(game: Game, seed: string): Promise<Move | string>;
  /** Hears of the other side's move. */
  hear?(move: Move): Promise<unknown>;
  close?(): void;
}

function levelPlayer(level: Level): Player {
  const [timeMs, steps] = [values.time, values.steps].map((text) =>
    text === undefined ? undefined : Number(text),
  );
  return {
    choose: async (game, seed) => finish(choosing(game, { level, seed, timeMs, steps })),
  };
}

function gtpPlayer(commandLine: string): Player {
  const engine = new GtpEngine(commandLine);
  const name = { duo: 'Blokus Duo', two: 'Blokus Two-Player', four: 'Blokus' }[setup];
  const colors = setup === 'duo' ? 'bw' : '1234';
  return {
    start: () => engine.send(`set_game ${name}`).then(() => engine.send('clear_board')),
    choose: (game) => engine.send(`genmove ${colors[COLORS.indexOf(game.turn!)]}`),
    hear: (move) => engine.send(`play ${colors[COLORS.indexOf(move.color)]} ${move}`),
    close: () => engine.close(),
  };
}

const sides = positionals.map((name) => ({
  player: LEVELS.includes(name as Level) ? levelPlayer(name as Level) : gtpPlayer(name),
  ms: 0,
  moves: 0,
}));

/** How far ahead the first side ends. Of four players each side has two, and its better counts. */
async function leadIn(round: number): Promise<number> {
  const sideOf = (player: number) => (player + round) % 2;
  for (const { player } of sides) await player.start?.();
  let game = Game.start(SETUPS[setup]);
  while (!game.over) {
    const mover = sideOf(game.player!);
    const start = performance.now();
    const move = await sides[mover].player.choose(game, `${values.seed} ${round}`);
    sides[mover].ms += performance.now() - start;
    sides[mover].moves++;
    game = game.play(move);
    await sides[1 - mover].player.hear?.(game.lastMove!);
  }
  const best = (side: number) => Math.max(...game.scores.filter((_, at) => sideOf(at) === side));
  return best(0) - best(1);
}

/** Wilson's 95% interval, which stays honest near 0% and 100%. */
function interval(share: number, count: number): number[] {
  const z2 = 1.96 ** 2;
  const spread = Math.sqrt(z2 * (count * share * (1 - share) + z2 / 4));
  return [-spread, spread].map((edge) => (count * share + z2 / 2 + edge) / (count + z2));
}

const leads: number[] = [];
try {
  for (let round = 0; round < games; round++) {
    leads.push(await leadIn(round));
    console.error(`Game ${round + 1}: ${leads[round]}`);
  }
} finally {
  for (const { player } of sides) player.close?.();
}

const [won, drawn, lost] = [1, 0, -1].map(
  (sign) => leads.filter((lead) => Math.sign(lead) === sign).length,
);
const share = (won + drawn / 2) / games;
const mean = leads.reduce((sum, lead) => sum + lead) / games;
const variance = leads.reduce((sum, lead) => sum + (lead - mean) ** 2, 0) / (games - 1);
const percent = (part: number) => `${(100 * part).toFixed(0)}%`;
console.log(`${positionals.join(' against ')}, ${setup}`);
console.table([
  {
    'won-drawn-lost': `${won}-${drawn}-${lost}`,
    score: percent(share),
    '95% interval': interval(share, games).map(percent).join(' to '),
    'lead in points': `${mean.toFixed(1)} ± ${(1.96 * Math.sqrt(variance / games)).toFixed(1)}`,
    'ms a move': sides.map(({ ms, moves }) => (ms / moves).toFixed(0)).join(' against '),
  },
]);
