import { choosing } from '../src/computer/choose.js';
import { LEVELS } from '../src/computer/levels.js';
import type { Limits } from '../src/computer/budget.js';
import { columnOf, rowOf } from '../src/engine/cells.js';
import { COLORS, type Game, type Move } from '../src/engine/index.js';
import { seededRandom } from '../src/engine/random.js';
import { atOnce } from '../src/engine/slices.js';
import { GtpEngine } from './gtp.js';
import type { SETUPS } from './setups.js';
import { processorMs } from './timing.js';

export interface Player {
  start?(): Promise<unknown>;
  /** Chooses a move, and counts it as played. */
  choose(game: Game, seed: string): Promise<Move | string>;
  /** Hears of a move that it did not choose. */
  hear?(move: Move): Promise<unknown>;
  /** The processor time that its program has used so far. */
  usedMs(): Promise<number>;
  close?(): void;
}

/** Takes a level, `newcomer`, or the command line of a GTP engine. */
export function playerNamed(name: string, setup: keyof typeof SETUPS, limits?: Limits): Player {
  const level = LEVELS.find((each) => String(each) === name);
  if (!level && name !== 'newcomer') return gtpPlayer(name, setup);
  return {
    choose: async (game, seed) =>
      level ? atOnce(choosing(game, { level, seed, ...limits })) : newcomerMove(game, seed),
    usedMs: async () => processorMs(),
  };
}

/** Plays one of its largest pieces that fit, about as near to the middle as it can. */
function newcomerMove(game: Game, seed: string): Move {
  const random = seededRandom(`${seed} ${game.position}`);
  const middle = (game.position.width - 1) / 2;
  const moves = game.legalMoves();
  const merits = moves.map(({ cells }) => {
    const away = cells.map((cell) => Math.hypot(columnOf(cell) - middle, rowOf(cell) - middle));
    const meanAway = away.reduce((sum, each) => sum + each) / cells.length;
    return 100 * cells.length - meanAway + random(100) / 100;
  });
  return moves[merits.indexOf(Math.max(...merits))];
}

export function gtpPlayer(commandLine: string, setup: keyof typeof SETUPS) {
  const engine = new GtpEngine(commandLine);
  const name = { duo: 'Blokus Duo', two: 'Blokus Two-Player', four: 'Blokus' }[setup];
  const colors = setup === 'duo' ? 'bw' : '1234';
  return {
    engine,
    start: () => engine.send(`set_game ${name}`).then(() => engine.send('clear_board')),
    choose: (game: Game) => engine.send(`genmove ${colors[COLORS.indexOf(game.turn!)]}`),
    hear: (move: Move) => engine.send(`play ${colors[COLORS.indexOf(move.color)]} ${move}`),
    usedMs: async () => 1000 * Number(await engine.send('cputime')),
    close: () => engine.close(),
  };
}
