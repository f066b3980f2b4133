import type { Game } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import { seededRandom } from '../engine/random.js';
import type { Work } from '../engine/slices.js';
import { toTenths } from './analyse.js';
import { Budget, type Limits } from './budget.js';
import { tryingEnding } from './exact.js';
import { type Grade, grading } from './grade.js';
import { findingReason, type Reason } from './reasons.js';
import { NO_GAINS, Scoreboard } from './scoreboard.js';
import { Search } from './search.js';
import { settledLeads } from './tree.js';

/** A move that lost points. `tried` is the move that was played. */
export interface Mistake extends Grade {
  /** The index of the game that the move led to. */
  readonly index: number;
  /** The game in which the move was made, and in which `best` can be. */
  readonly before: Game;
  readonly player: number;
  readonly reason?: Reason;
}

export interface Review {
  /** For each game so far, each player's expected lead over their best rival. */
  readonly leads: readonly (readonly number[])[];
  /** In the order of the game. They are found once all the leads are in. */
  readonly mistakes: readonly Mistake[];
  /** From 0 to 1. */
  readonly progress: number;
}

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

/** Reviews the states of a game, from the first to the last, as `historyOf` gives them. */
export function* reviewing(games: readonly Game[], options: ReviewOptions = {}): Work<Review> {
  const { onProgress, effort = 1 } = options;
  let review: Review = { leads: [], mistakes: [], progress: 0 };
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
  const suspects = worstOfEach(suspectsIn(games, estimates), marksEach + 1);
  const found: Mistake[] = [];
  for (const [count, { index, before, player, move }] of suspects.entries()) {
    const grade = yield* grading(before, move, limitsFor(before, GRADING * effort));
    if (grade.exact ? !grade.isGood : grade.loss >= MISTAKE) {
      found.push({ ...grade, index, before, player, reason: yield* findingReason(before, grade) });
    }
    const mistakes = worstOfEach(found, marksEach).sort((a, b) => a.index - b.index);
    report({ mistakes, progress: 0.5 + count / suspects.length / 2 });
  }
  report({ progress: 1 });
  return review;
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

type Suspect = Pick<Mistake, 'index' | 'before' | 'player' | 'loss'> & { readonly move: Move };

function suspectsIn(games: readonly Game[], estimates: Estimate[]): Suspect[] {
  return games.flatMap(({ previous: before, lastMove: move }, index) => {
    const player = before?.player;
    if (!index || !before || !move || player === undefined) return [];
    const { leads, best, exact } = estimates[index - 1];
    if (move === best || move === games[index - 1].lastMove) return [];
    const loss = leads[player] - estimates[index].leads[player];
    const changesResult = Math.sign(leads[player]) > Math.sign(leads[player] - loss);
    return loss >= SUSPECT || (exact && changesResult) ? { index, before, player, move, loss } : [];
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
