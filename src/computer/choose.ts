import type { Game } from '../engine/game.js';
import { Move, type Placement, shapeAt } from '../engine/move.js';
import { pick, seededRandom } from '../engine/random.js';
import type { Work } from '../engine/slices.js';
import { Judge, ranked } from './judge.js';
import { Search } from './search.js';
import { Simulation } from './simulation.js';
import { Survey } from './survey.js';

/** The first is the default. */
export const LEVELS = ['medium', 'easy', 'hard'] as const;

export type Level = (typeof LEVELS)[number];

export interface ChoiceOptions {
  /** `medium` unless given. Only `hard` looks ahead. */
  readonly level?: Level;
  /** Any text or number. Without one, choices vary from call to call. */
  readonly seed?: string | number;
  /** The most that `hard` thinks, not counting pauses: 1000 unless this or `steps` is given. */
  readonly timeMs?: number;
  /** The most lines of play that `hard` tries. With a seed and no `timeMs`, its choice repeats. */
  readonly steps?: number;
}

/** Like a beginner, `easy` notices only a few of its moves. */
const EASY_LOOKS = 3;

/** Chooses a move for the player whose turn it is, in a game that is not over. */
export function* choosing(
  game: Game,
  { level, seed, steps, timeMs = steps ? Infinity : 1000 }: ChoiceOptions = {},
): Work<Move> {
  const random = seededRandom(`${seed ?? performance.now()} ${game.position}`);

  const simulation = new Simulation(game);
  if (level === 'hard') {
    return new Move(game.turn!, yield* thinking(new Search(simulation, random), timeMs, steps));
  }
  const all = new Judge(new Survey(simulation)).candidates();
  // Only a search can tell when the single square is worth spending early.
  const larger = all.filter(({ placement }) => shapeAt(placement).piece !== 'I1');
  const moves = larger.length ? larger : all;
  const noticed =
    level === 'easy' ? Array.from({ length: EASY_LOOKS }, () => pick(moves, random)) : moves;
  return new Move(game.turn!, ranked(noticed, random)[0].placement);
}

/** Searches until the time or the steps run out, or those that remain could not change the choice. */
function* thinking(search: Search, timeMs: number, steps = Infinity): Work<Placement> {
  const { root } = search;
  for (let spent = 0; ;) {
    yield;
    const start = performance.now();
    do search.step();
    while (root.visits < steps && performance.now() < start + 1);
    const [best, second] = search.ranking;
    spent += performance.now() - start;
    const toCome = Math.min(steps - root.visits, root.visits * (timeMs / spent - 1));
    if (!second || toCome <= 0 || toCome < best.visits - second.visits) return best.placement;
  }
}
