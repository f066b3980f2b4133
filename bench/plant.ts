// Prints Duo games of a GTP engine against itself, each with one bad move planted in it.
// Usage: npx tsx bench/plant.ts PLAYER JUDGE [--games 50] > planted.jsonl
// Both are command lines. The judge must know Pentobi's `reg_genmove`, `move_values` and `undo`.
import { parseArgs } from 'node:util';
import { choosing } from '../src/computer/choose.js';
import { Game, type Move } from '../src/engine/index.js';
import { seededRandom } from '../src/engine/random.js';
import { atOnce } from '../src/engine/slices.js';
import { gtpPlayer } from './players.js';
import { SETUPS } from './setups.js';

export interface PlantedGame {
  readonly moves: string[];
  /** Counted from 1. */
  readonly planted: number;
}

/** A move is bad if the judge's chance that its player wins falls by this much. */
const LEAST_DROP = 0.2;
const TRIES = 3;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { games: { type: 'string', default: '50' } },
});
const [player, judge] = positionals.map((command) => gtpPlayer(command, 'duo'));
const random = seededRandom('plant');

async function chanceOf(mover: number, game: Game): Promise<number> {
  await judge.engine.send(`reg_genmove ${game.player ? 'w' : 'b'}`);
  // Each row is a move's visits, its weight, its value and its squares, the best move first.
  const chance = Number((await judge.engine.send('move_values')).split(' ')[2]);
  return game.player === mover ? chance : 1 - chance;
}

/** A move that level 2 might make, which overlooks moves as a beginner does, and that is bad. */
async function badMoveIn(game: Game): Promise<Move | undefined> {
  const before = await chanceOf(game.player!, game);
  for (let tries = 0; before > 2 * LEAST_DROP && tries < TRIES; tries++) {
    const move = atOnce(choosing(game, { level: 2, seed: random(1e9) }));
    await judge.hear(move);
    const after = await chanceOf(game.player!, game.play(move));
    await judge.engine.send('undo');
    if (before - after >= LEAST_DROP) return move;
  }
  return undefined;
}

async function plantedGame(): Promise<PlantedGame> {
  await Promise.all([player.start(), judge.start()]);
  const first = 4 + random(14);
  let planted = 0;
  let game = Game.start(SETUPS.duo);
  for (let count = 1; !game.over; count++) {
    const isDue = !planted && count >= first && count < first + 4;
    const bad = isDue ? await badMoveIn(game) : undefined;
    if (bad) {
      planted = count;
      await player.hear(bad);
    }
    game = game.play(bad ?? (await player.choose(game)));
    await judge.hear(game.lastMove!);
  }
  return { moves: game.moves.map(String), planted };
}

try {
  for (let printed = 0; printed < Number(values.games);) {
    const game = await plantedGame();
    if (!game.planted) continue;
    console.log(JSON.stringify(game));
    printed++;
  }
} finally {
  player.close();
  judge.close();
}
