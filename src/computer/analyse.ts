import type { Game } from '../engine/game.js';
import { seededRandom } from '../engine/random.js';
import type { Work } from '../engine/slices.js';
import { Budget, type Limits, type Steps, withDefaultTime } from './budget.js';
import { Ending, type RatedMove } from './ending.js';
import { mostMovesFor } from './exact.js';
import { Search } from './search.js';
import type { SearchNode } from './tree.js';

export interface AnalysisOptions extends Limits {
  /** Any text or number. It decides among moves that look alike. */
  readonly seed?: string | number;
}

export interface Analysis {
  /** Every legal move, the best first. The further down, the less it was looked into. */
  readonly moves: readonly RatedMove[];
  /** The search reached the end of the game, so the first lead is proved. */
  readonly exact: boolean;
}

/** Ranks the moves of the player on turn by the lead that each should end in. */
export function* analysing(game: Game, options: AnalysisOptions = {}): Work<Analysis> {
  const { player } = game;
  if (player === undefined) return { moves: [], exact: true };
  const budget = new Budget(withDefaultTime(options));
  const proved: RatedMove[] = [];
  yield* budget.spend(proving(game, player, mostMovesFor(game, budget), proved), 0.8);
  if (proved.length === game.legalMoves().length) return { moves: sorted(proved), exact: true };

  const search = new Search(game, seededRandom(options.seed ?? 0));
  // Every move gets its first step, however little time there is.
  yield* new Budget({}).spend(tryingEach(search));
  yield* budget.spend(search.steps(), 0.6);
  yield* budget.spend(challengingLeader(search));

  const exactly = new Map(proved.map((each) => [each.move, each]));
  const [best, ...others] = search.ranking.map((node) => exactly.get(node.move) ?? rounded(node));
  const first = proved[0] ?? best;
  const rest = [best, ...others].filter(({ move }) => move !== first.move);
  return {
    moves: [
      first,
      ...sorted(rest.map(({ move, lead }) => ({ move, lead: Math.min(lead, first.lead) }))),
    ],
    exact: proved.length > 0,
  };
}

const sorted = (moves: RatedMove[]): RatedMove[] => moves.sort((a, b) => b.lead - a.lead);

export const toTenths = (lead: number): number => Math.round(10 * lead) / 10 || 0;

const rounded = ({ move, lead }: SearchNode): RatedMove => ({ move, lead: toTenths(lead) });

/** Adds the best move to `proved`, and then the others, for as long as it is let run. */
function* proving(game: Game, player: number, most: number, proved: RatedMove[]): Steps<void> {
  const ending = yield* Ending.of(game, player, most);
  if (!ending) return;
  const { lead, line } = yield* ending.solve(1);
  proved.push({ move: line[0], lead });
  for (const move of ending.moves) {
    if (move.placement !== line[0].placement) proved.push(yield* ending.rate(move));
  }
}

function* tryingEach(search: Search): Steps<void> {
  for (const node of search.root.children) yield search.step(node);
}

/** A move may look best only because its best reply is not yet found, so this searches it more. */
function* challengingLeader(search: Search): Steps<void> {
  for (;;) {
    const leader = search.root.children.reduce((a, b) => (b.lead > a.lead ? b : a));
    for (let step = 0; step < 4; step++) yield search.step(leader);
  }
}
