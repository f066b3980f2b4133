import { oneOf, quote } from '../engine/errors.js';
import type { Game } from '../engine/game.js';
import { Move } from '../engine/move.js';
import { seededRandom } from '../engine/random.js';
import type { Work } from '../engine/slices.js';
import { preparingTables } from './fits.js';
import { Glance } from './glance.js';
import { Judge } from './judge.js';
import { Search } from './search.js';
import { Simulation } from './simulation.js';

/** The first is the default. */
export const LEVELS = ['medium', 'easy', 'hard'] as const;

export type Level = (typeof LEVELS)[number];

export interface ChoiceOptions {
  /** `medium` unless given. Only `hard` looks ahead. */
  readonly level?: Level;
  /** Any text or number. Without one, choices vary from call to call. */
  readonly seed?: string | number;
  /** The most that `hard` thinks, not counting pauses: 1000 unless this or `playouts` is given. */
  readonly timeMs?: number;
  /** The most games that `hard` imagines. With a seed and no `timeMs`, its choice is repeatable. */
  readonly playouts?: number;
}

const MAX_TIME_MS = 600_000;
const MAX_PLAYOUTS = 10_000_000;
const EASY_LOOKS = 3;

/** Chooses a move for the player whose turn it is. Throws a `RangeError` if the game is over. */
export function* choosing(game: Game, options: ChoiceOptions = {}): Work<Move> {
  const level = oneOf('level', LEVELS, options.level);
  const playouts = limit('playouts', options.playouts, MAX_PLAYOUTS);
  const timeMs = limit('timeMs', options.timeMs ?? (options.playouts ? null : 1000), MAX_TIME_MS);
  if (!game.turn) throw new RangeError('The game is over, so there is no move to choose.');
  const random = seededRandom(`${options.seed ?? performance.now()} ${game.position}`);

  yield* preparingTables();
  const simulation = new Simulation(game);
  const glance = new Glance(simulation, random);
  const judge = new Judge(simulation, glance);
  const count = simulation.nextMoves();
  if (level === 'easy' || count === 1) return new Move(game.turn, glance.pick(count, EASY_LOOKS));
  yield;
  const ranking =
    level === 'hard'
      ? yield* thinking(new Search(simulation, glance, judge), timeMs, playouts)
      : judge
          .candidates()
          .map(({ placement, worth }) => ({ placement, worth: worth + random(100) / 100 }))
          .sort((a, b) => b.worth - a.worth);
  return new Move(game.turn, ranking[0].placement);
}

function limit(name: string, given: unknown, most: number): number {
  const value = Number(given ?? most);
  if (value >= 1 && value <= most) return given == null ? Infinity : value;
  throw new RangeError(`${name} cannot be ${quote(given)}. Use a number from 1 to ${most}.`);
}

/** Searches until the time or the playouts run out, or the rest could not change the choice. */
function* thinking(search: Search, timeMs: number, playouts: number) {
  const { root } = search;
  for (let spent = 0; ; yield) {
    const start = performance.now();
    do {
      search.playOut();
      if (root.visits >= playouts) return search.ranking;
    } while (performance.now() < start + 1);
    const { ranking } = search;
    spent += performance.now() - start;
    const toCome = Math.min(playouts - root.visits, root.visits * (timeMs / spent - 1));
    if (ranking[0].visits - ranking[1].visits > toCome) return ranking;
  }
}
