import type { Game } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import { seededRandom } from '../engine/random.js';
import type { Work } from '../engine/slices.js';
import { toTenths } from './analyse.js';
import { Budget, type Limits, type Steps } from './budget.js';
import type { RatedMove } from './ending.js';
import { mostMovesFor, solveEnding } from './exact.js';
import { Search } from './search.js';
import { mainLine, type SearchNode, settledLeads } from './tree.js';

/** A move, the lead that it should end in, and how the game should go on. */
export interface Continuation extends RatedMove {
  /** The best reply first. It runs to the end of the game if the grade is exact. */
  readonly replies: readonly Move[];
}

/** How a move compares with the best. */
export interface MoveGrade {
  readonly tried: Continuation;
  /** It is `tried` itself if nothing better was found. */
  readonly best: Continuation;
  /** The points between the two leads. */
  readonly loss: number;
  /** Both leads are proved. */
  readonly exact: boolean;
  /** The move is about as good as the best. */
  readonly isGood: boolean;
}

export interface GradeOptions extends Limits {
  /** The move to compare with, if one has been named as the best already. */
  readonly best?: Move;
}

const GRADE_LIMITS = { steps: 9000, timeMs: 1000 };

/** An estimate is often off by this many points. */
const TOLERANCE = 2;

/** Compares a legal move with the best. Short of its time limit, it always gives the same answer. */
export function* gradingMove(
  game: Game,
  move: Move | string,
  options: GradeOptions = {},
): Work<MoveGrade> {
  const { lastMove } = game.play(move);
  const { player } = game;
  if (!lastMove || player === undefined) throw new RangeError('No move was made.');
  const budget = new Budget(options.steps || options.timeMs ? options : GRADE_LIMITS);
  const solved = yield* budget.spend(
    solvingBoth(game, lastMove, player, mostMovesFor(game, budget)),
    0.5,
  );
  const [found, tried] = solved ?? (yield* searchingBoth(game, lastMove, options.best, budget));
  const best = found.lead > tried.lead ? found : tried;
  const loss = toTenths(best.lead - tried.lead);
  const isGood = solved
    ? loss <= 1 && Math.sign(best.lead) === Math.sign(tried.lead)
    : loss <= TOLERANCE;
  return { tried, best, loss, exact: !!solved, isGood };
}

type BestAndTried = [Continuation, Continuation];

function* solvingBoth(
  game: Game,
  move: Move,
  player: number,
  mostMoves: number,
): Steps<BestAndTried | undefined> {
  const best = yield* solveEnding(game, mostMoves, { player });
  if (!best) return undefined;
  const tried = yield* solveEnding(game.play(move), mostMoves, { player });
  if (!tried) return undefined;
  return [
    { move: best.line[0], lead: best.lead, replies: best.line.slice(1) },
    { move, lead: tried.lead, replies: tried.line },
  ];
}

function* searchingBoth(
  game: Game,
  move: Move,
  named: Move | undefined,
  budget: Budget,
): Work<BestAndTried> {
  const search = new Search(game, seededRandom(0));
  yield* budget.spend(search.steps(), 0.4);
  const nodes = [named, move].map(
    (wanted) => search.root.children.find((node) => node.move === wanted) ?? search.ranking[0],
  );
  if (nodes[0] !== nodes[1]) yield* budget.spend(evenly(search, nodes));
  const [best, tried] = nodes.map((node) => {
    if (!node.visits) search.step(node);
    return continuationOf(node);
  });
  return [best, tried];
}

/** Two leads can only be compared when both were looked into as far. */
function* evenly(search: Search, [a, b]: SearchNode[]): Steps<void> {
  for (;;) yield search.step(a.visits < b.visits ? a : b);
}

/** A reply with fewer visits is little more than a guess. */
const LEAST_VISITS = 12;

const continuationOf = (node: SearchNode): Continuation => ({
  move: node.move,
  lead: toTenths(settledLeads(node)[node.player]),
  replies: mainLine(node, LEAST_VISITS).map(({ move }) => move),
});
