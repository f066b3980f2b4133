import { clamp } from '../engine/cells.js';
import type { Game } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import { seededRandom } from '../engine/random.js';
import type { Work } from '../engine/slices.js';
import { toTenths } from './analyse.js';
import { Budget, type Limits } from './budget.js';
import { tryingEnding } from './exact.js';
import { gradingMove, type MoveGrade } from './grade.js';
import { findingReason, type MistakeReason } from './reasons.js';
import { NO_GAINS, Scoreboard } from './scoreboard.js';
import { Search } from './search.js';
import { settledLeads } from './tree.js';

/** A move that lost points. `tried` is the move that was played, and `loss` the drop in its player's lead. */
export interface Mistake extends MoveGrade {
  /** The index of the game that the move led to. */
  readonly index: number;
  /** The game in which the move was made, and in which `best` can be. */
  readonly before: Game;
  readonly player: number;
  readonly reason?: MistakeReason;
}

export interface Review {
  /** For each game so far, each player's expected lead over their best rival. */
  readonly leads: readonly (readonly number[])[];
  /** In the order of the game. They are found once all the leads are in. */
  readonly mistakes: readonly Mistake[];
  /** For each player who moved, from 0 to 100. It is empty until the review is done. */
  readonly accuracies: readonly (number | undefined)[];
  /** From 0 to 1. */
  readonly progress: number;
}

export const NO_REVIEW: Review = { leads: [], mistakes: [], accuracies: [], progress: 0 };

export interface ReviewOptions {
  /** Is called with the review so far, whenever that has grown. */
  readonly onProgress?: (review: Review) => void;
  /** Multiplies the steps that are taken. It is 1 unless given. */
  readonly effort?: number;
}

/** The steps for every position, and for each of the moves that then seem to have lost most. */
export const FIRST_LOOK = 1500;
const GRADING = 9000;

/** A step takes longer with more colours. No time is set, so that a review always comes out alike. */
export const limitsFor = (game: Game, steps: number): Limits => ({
  steps: steps * (game.colors.length > 2 ? 0.6 : 1),
});

/** The players share this many marks. */
const MARKS = 6;
/** The loss that earns a grading, and the loss that earns a mark if it is an estimate. */
const SUSPECT = 1.5;
const MISTAKE = 2.5;

/** A move that loses this many points has no accuracy at all. */
export const WORST_LOSS = 10;

/** Reviews the states of a game, from the first to the last, as `historyOf` gives them. */
export function* reviewing(games: readonly Game[], options: ReviewOptions = {}): Work<Review> {
  const { onProgress, effort = 1 } = options;
  let review = NO_REVIEW;
  const report = (change: Partial<Review>) => {
    review = { ...review, ...change };
    onProgress?.(review);
  };

  const estimates: Estimate[] = [];
  for (const game of games) {
    estimates.push(yield* estimating(game, new Budget(limitsFor(game, FIRST_LOOK * effort))));
    const leads = estimates.map((each) => each.leads);
    report({ leads, progress: estimates.length / games.length / 2 });
  }

  const marksEach = Math.ceil(MARKS / (games[0]?.rules.players ?? 1));
  const isSuspect = ({ loss, index, player }: RatedStep) => {
    const { leads, exact } = estimates[index - 1];
    return loss >= SUSPECT || (exact && Math.sign(leads[player]) > Math.sign(leads[player] - loss));
  };
  const suspects = worstOfEach(stepsIn(games, estimates).filter(isSuspect), marksEach + 1);
  const found: Mistake[] = [];
  for (const [count, { index, before, player, move }] of suspects.entries()) {
    const grade = yield* gradingMove(before, move, limitsFor(before, GRADING * effort));
    // This search is the deeper one, so the graph takes its word.
    estimates[index - 1] = corrected(estimates[index - 1], player, grade.best.lead, grade);
    estimates[index] = corrected(estimates[index], player, grade.tried.lead, grade);
    if (grade.exact ? !grade.isGood : grade.loss >= MISTAKE) {
      found.push({ ...grade, index, before, player, reason: yield* findingReason(before, grade) });
    }
    const leads = estimates.map((each) => each.leads);
    const marked = worstOfEach(onceEach(asOnGraph(found, leads)), marksEach);
    const mistakes = marked.sort((a, b) => a.index - b.index);
    report({ leads, mistakes, progress: 0.5 + count / suspects.length / 2 });
  }
  const steps = stepsIn(games, estimates);
  const accuracies = estimates[0]?.leads.map((_, player) => accuracyOf(steps, player)) ?? [];
  report({ accuracies, progress: 1 });
  return review;
}

/** The lead is in whole points, as the reader is told it, so that two leads differ by the loss. */
function corrected(estimate: Estimate, player: number, lead: number, grade: MoveGrade): Estimate {
  if (estimate.exact) return estimate;
  const own = Math.round(lead) || 0;
  const isDuel = estimate.leads.length === 2;
  const leads = estimate.leads.map((old, each) => (each === player ? own : isDuel ? 0 - own : old));
  return { ...estimate, leads, exact: isDuel && grade.exact };
}

/** Two marks in a row share a point of the graph, so the later search may change the other's loss. */
const asOnGraph = (found: readonly Mistake[], leads: Review['leads']): Mistake[] =>
  found.flatMap((mistake) => {
    const { index, player } = mistake;
    const loss = toTenths(leads[index - 1][player] - leads[index][player]);
    const exact = mistake.exact && loss === mistake.loss;
    return exact || loss >= SUSPECT ? { ...mistake, loss, exact } : [];
  });

/** A good move, or a corner to block, may stay open for several turns. Only the turn at which missing it cost most is kept. */
function onceEach(mistakes: Mistake[]): Mistake[] {
  const areAlike = ({ color, squares }: Move, other: Move) =>
    color === other.color &&
    2 * squares.filter((each) => other.squares.includes(each)).length >
      Math.max(squares.length, other.squares.length);
  const gistOf = ({ player, reason }: Mistake) => [player, reason?.kind, reason?.squares].join();
  const kept: Mistake[] = [];
  for (const mistake of mistakes.sort((a, b) => b.loss - a.loss)) {
    const isRepeat = (other: Mistake) =>
      areAlike(other.best.move, mistake.best.move) ||
      (!!mistake.reason && gistOf(other) === gistOf(mistake));
    if (!kept.some(isRepeat)) kept.push(mistake);
  }
  return kept;
}

/** The mean over a player's moves, each of which has 100 less a tenth of that for every point lost. */
function accuracyOf(steps: readonly RatedStep[], player: number): number | undefined {
  const kept = steps
    .filter((step) => step.player === player)
    .map(({ loss }) => 1 - clamp(loss, 0, WORST_LOSS) / WORST_LOSS);
  return kept.length ? Math.round((100 * kept.reduce((a, b) => a + b)) / kept.length) : undefined;
}

interface Estimate {
  readonly leads: number[];
  readonly best?: Move;
  readonly exact: boolean;
}

export function* estimating(game: Game, budget: Budget): Work<Estimate> {
  const { player } = game;
  if (player === undefined) {
    const scoreboard = new Scoreboard(game);
    const leads = Array.from({ length: game.rules.players }, (_, each) =>
      scoreboard.leadOf(each, NO_GAINS),
    );
    return { leads, exact: true };
  }
  // With more players, one's exact lead does not tell the others'.
  const solution = game.rules.players === 2 && (yield* tryingEnding(game, budget, { length: 1 }));
  if (solution) {
    const leads = [0, 1].map((each) => (each === player ? solution.lead : 0 - solution.lead));
    return { leads, best: solution.line[0], exact: true };
  }
  const search = new Search(game, seededRandom(0));
  search.step();
  yield* budget.spend(search.steps());
  return {
    leads: settledLeads(search.root).map(toTenths),
    best: search.ranking[0].move,
    exact: false,
  };
}

type RatedStep = Pick<Mistake, 'index' | 'before' | 'player' | 'loss'> & { readonly move: Move };

/** Each move, and what it lost by the estimates. The one that they rate best loses nothing. */
function stepsIn(games: readonly Game[], estimates: Estimate[]): RatedStep[] {
  return games.flatMap(({ previous: before, lastMove: move }, index) => {
    const player = before?.player;
    if (!index || !before || !move || player === undefined) return [];
    if (move === games[index - 1].lastMove) return [];
    const { leads, best } = estimates[index - 1];
    const loss = move === best ? 0 : leads[player] - estimates[index].leads[player];
    return { index, before, player, move, loss };
  });
}

/** Each player's greatest losses, the greatest first. */
function worstOfEach<Item extends { player: number; loss: number }>(
  items: Item[],
  count: number,
): Item[] {
  const taken = [0, 0, 0, 0];
  return [...items].sort((a, b) => b.loss - a.loss).filter(({ player }) => taken[player]++ < count);
}
