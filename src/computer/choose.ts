import type { Game } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import type { Work } from '../engine/slices.js';
import { chooseAtSight, randomFor } from './at-sight.js';
import { Budget, type Limits, type Steps, withDefaultTime } from './budget.js';
import { tryingEnding } from './exact.js';
import { type Level, LEVELS, numberOf, playsAtSight } from './levels.js';
import { FOR_THE_WIN, type Networks, Search } from './search.js';
import type { SearchNode } from './tree.js';

export interface ChoiceOptions extends Limits {
  readonly level?: Level;
  /** Any text or number. Without one, choices vary from call to call. */
  readonly seed?: string | number;
}

/** How far each level searches. */
const STEPS = { 5: 4, 6: 32, 7: 450, 8: 30_000, hard: 30_000 };

/** Chooses a move for the player whose turn it is, in a game that is not over. */
export function* choosing(
  game: Game,
  options: ChoiceOptions = {},
  networks?: Networks,
): Work<Move> {
  const { level = LEVELS[0], seed } = options;
  if (playsAtSight(level)) return chooseAtSight(game, level, seed, networks);

  const [first, second] = game.legalMoves();
  if (!second) return first;
  const { steps, timeMs } = withDefaultTime(options);
  // Limits can only weaken a level, but the top one uses whatever it is given.
  const isTop = numberOf(level) === 8;
  const ownSteps = isTop && (steps || options.timeMs) ? Infinity : STEPS[level];
  const budget = new Budget({ steps: Math.min(ownSteps, steps ?? Infinity), timeMs });
  const solution = yield* tryingEnding(game, budget, { length: 1 });
  if (solution) return solution.line[0];

  // A choice that is limited by steps alone must repeat, so it starts afresh.
  const keepsTree = isTop && !steps;
  const root = keepsTree ? takeKeptTree(game) : undefined;
  const search = new Search(game, randomFor(game, seed), { aim: FOR_THE_WIN, root, networks });
  yield* budget.spend(untilClear(search, budget));
  if (keepsTree) keptTrees.set(game, search.root);
  return search.ranking[0].move;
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
const keptTrees = new WeakMap<Game, SearchNode>();

/** The part of a recent search's tree that is about this game. The rest of that tree is dropped. */
function takeKeptTree(game: Game, movesBack = game.colors.length): SearchNode | undefined {
  const { previous, lastMove } = game;
  if (!previous || !lastMove || !movesBack) return undefined;
  const parent = keptTrees.get(previous) ?? takeKeptTree(previous, movesBack - 1);
  keptTrees.delete(previous);
  const node = parent?.children.find((child) => child.move === lastMove);
  // A record may hand the turn to another colour than the tree expected.
  return node?.children[0]?.move.color === game.turn ? node : undefined;
}
