import type { Game } from '../engine/game.js';
import { type Move, moveAt, shapeAt } from '../engine/move.js';
import { pick, type Random, seededRandom } from '../engine/random.js';
import type { Work } from '../engine/slices.js';
import { Budget, type Limits, type Steps, withDefaultTime } from './budget.js';
import { tryingEnding } from './exact.js';
import { type Level, LEVELS } from './levels.js';
import { Mobility } from './mobility.js';
import { MoveRater, ranked } from './move-rater.js';
import { FOR_THE_WIN, type Networks, Search } from './search.js';
import { Simulation } from './simulation.js';
import type { Node } from './tree.js';

export interface ChoiceOptions extends Limits {
  readonly level?: Level;
  /** Any text or number. Without one, choices vary from call to call. */
  readonly seed?: string | number;
}

/** A weak level overlooks moves, as a beginner does. A strong one searches. */
type Style = { readonly notices: number } | { readonly steps: number };

const STYLES: Record<Exclude<Level, 'hard'>, Style> = {
  easy: { notices: 3 },
  1: { notices: 4 },
  2: { notices: 10 },
  3: { notices: 28 },
  4: { notices: 100 },
  medium: { notices: Infinity },
  5: { steps: 4 },
  6: { steps: 32 },
  7: { steps: 450 },
  8: { steps: 30_000 },
};

/** Chooses a move for the player whose turn it is, in a game that is not over. */
export function* choosing(
  game: Game,
  options: ChoiceOptions = {},
  networks?: Networks,
): Work<Move> {
  const { level = LEVELS[0], seed } = options;
  const { steps, timeMs } = withDefaultTime(options);
  const random = seededRandom(`${seed ?? performance.now()} ${game.position}`);
  const style = STYLES[level === 'hard' ? 8 : level];
  if ('notices' in style) return bestNoticed(game, style.notices, random, networks);

  const [first, second] = game.legalMoves();
  if (!second) return first;
  // Limits can only weaken a level, but the top one uses whatever it is given.
  const isTop = style === STYLES[8];
  const ownSteps = isTop && (steps || options.timeMs) ? Infinity : style.steps;
  const budget = new Budget({ steps: Math.min(ownSteps, steps ?? Infinity), timeMs });
  const solution = yield* tryingEnding(game, budget, { length: 1 });
  if (solution) return solution.line[0];

  // A choice that is limited by steps alone must repeat, so it starts afresh.
  const keepsTree = isTop && !steps;
  const root = keepsTree ? takeKeptTree(game) : undefined;
  const search = new Search(game, random, { aim: FOR_THE_WIN, root, networks });
  yield* budget.spend(untilClear(search, budget));
  if (keepsTree) keptTrees.set(game, search.root);
  return search.ranking[0].move;
}

function bestNoticed(game: Game, notices: number, random: Random, networks?: Networks): Move {
  const simulation = new Simulation(game);
  const all = new MoveRater(new Mobility(simulation), networks).candidates();
  // Only a search can tell when the single square is worth spending early.
  const larger = all.filter(({ placement }) => shapeAt(placement).piece !== 'I1');
  const moves = larger.length ? larger : all;
  const noticed =
    notices < Infinity ? Array.from({ length: notices }, () => pick(moves, random)) : moves;
  return moveAt(simulation.scoreboard.color, ranked(noticed, random)[0].placement);
}

const STEPS_BETWEEN_CHECKS = 200;

/** Searches until no other move could catch up with the best one's visits. */
function* untilClear(search: Search, budget: Budget): Steps<void> {
  for (;;) {
    for (let step = 0; step < STEPS_BETWEEN_CHECKS; step++) yield search.step();
    const [best, ...others] = search.ranking;
    const margin = best.visits - Math.max(...others.map(({ visits }) => visits));
    if (budget.stepsLeft < margin) return;
  }
}

/** The tree of the last search, by the game that it was about. */
const keptTrees = new WeakMap<Game, Node>();

/** What a search within the last round found out about this game. The rest of it is let go. */
function takeKeptTree(game: Game, movesBack = game.colors.length): Node | undefined {
  const { previous, lastMove } = game;
  if (!previous || !lastMove || !movesBack) return undefined;
  const parent = keptTrees.get(previous) ?? takeKeptTree(previous, movesBack - 1);
  keptTrees.delete(previous);
  const node = parent?.children.find((child) => child.move === lastMove);
  // A record may hand the turn to another colour than the tree expected.
  return node?.children[0]?.move.color === game.turn ? node : undefined;
}
