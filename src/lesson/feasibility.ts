/** Whether a reader can meet a step's goal, found by trying. */
import { solvingEnding } from '../computer/exact.js';
import { type Cell, columnOf, rowOf } from '../engine/cells.js';
import type { Game } from '../engine/game.js';
import { legalMoves } from '../engine/legal.js';
import type { Move } from '../engine/move.js';
import { colorsToPlace } from '../engine/position.js';
import type { Work } from '../engine/slices.js';
import { searching } from '../puzzle/search.js';
import { except, playable } from '../puzzle/task.js';
import { type Goal, isPlacing, type PlacingGoal } from './goals.js';
import { hindranceTo, judgeMove } from './judge.js';

/** `undecided` means that the search stopped before it knew. A goal of placing comes with one way. */
export type Feasibility =
  | { readonly state: 'possible'; readonly moves?: readonly Move[] }
  | { readonly state: 'undecided' }
  | { readonly state: 'impossible'; readonly why: string };

const POSSIBLE: Feasibility = { state: 'possible' };
const UNDECIDED: Feasibility = { state: 'undecided' };
const impossible = (why: string): Feasibility => ({ state: 'impossible', why });

/** Each of these takes about a second. */
const MOST_TRIES = 60_000;
const SOLVER_BUDGET = 2e6;

export function* findingFeasibility(goal: Goal, start: Game): Work<Feasibility> {
  const hindrance = hindranceTo(goal, start);
  if (hindrance) return impossible(hindrance);
  if (goal.kind === 'all') return yield* placingAll(start, goal.last);
  if (isPlacing(goal)) return yield* trying(goal, start);
  // The other goals name their right answer, which has been checked, or are met by going on.
  if (goal.kind !== 'win') return POSSIBLE;
  const ending = yield* solvingEnding(start);
  if (!ending) return UNDECIDED;
  return ending.lead > 0 ? POSSIBLE : impossible('no move wins against the best defence');
}

function* placingAll({ position, rules }: Game, last?: Move['piece']): Work<Feasibility> {
  const limit = last ? 1000 : 1;
  const found = yield* searching(position, { rules, limit, budget: SOLVER_BUDGET });
  const before = (move: Move, moves: readonly Move[]) =>
    playable(position, except(moves, [move]), rules);
  const mayGoLast = (move: Move, moves: readonly Move[]) =>
    move.piece === last && before(move, moves).length === moves.length - 1;
  for (const moves of found.solutions) {
    yield;
    if (!last) return { state: 'possible', moves };
    const final = moves.find((move) => mayGoLast(move, moves));
    if (final) return { state: 'possible', moves: [...before(final, moves), final] };
  }
  if (!found.complete) return UNDECIDED;
  return impossible(
    found.solutions.length ? `${last} cannot go last` : 'the pieces do not all fit',
  );
}

const distance = (one: Cell, other: Cell): number =>
  Math.abs(columnOf(one) - columnOf(other)) + Math.abs(rowOf(one) - rowOf(other));

function targetsOf(goal: PlacingGoal, { position }: Game): readonly Cell[] {
  if (goal.kind === 'cover') return goal.cells;
  if (goal.kind !== 'touch') return [];
  return position.pieces.flatMap(({ color, cells }) => (color === goal.color ? cells : []));
}

/** Tries every order of moves, first those that come nearest the goal's squares, or the smallest. */
function* trying(goal: PlacingGoal, start: Game): Work<Feasibility> {
  const targets = targetsOf(goal, start);
  const costOf = ({ cells }: Move) =>
    targets.length
      ? Math.min(...cells.flatMap((cell) => targets.map((target) => distance(cell, target))))
      : cells.length;
  const seen = new Set<string>();
  let tries = 0;

  function* wayFrom(game: Game): Work<Move[] | undefined> {
    const open: { before: Game; move: Move; cost: number }[] = [];
    // The reader may place the hands in any order.
    for (const color of colorsToPlace(game.position, game.colors)) {
      const before = game.withTurn(color);
      for (const move of legalMoves(game.position, color, game.rules)) {
        if (++tries > MOST_TRIES) return undefined;
        yield;
        const { state } = judgeMove(goal, before, move);
        if (state === 'met') return before.play(move).moves;
        if (state === 'open') open.push({ before, move, cost: costOf(move) });
      }
    }
    for (const { before, move } of open.sort((one, other) => one.cost - other.cost)) {
      if (tries > MOST_TRIES) return undefined;
      const next = before.play(move);
      const placed = next.moves
        .map((each) => `${each.color} ${each}`)
        .sort()
        .join();
      if (seen.has(placed)) continue;
      seen.add(placed);
      const way = yield* wayFrom(next);
      if (way) return way;
    }
    return undefined;
  }

  const moves = yield* wayFrom(start);
  if (moves) return { state: 'possible', moves };
  return tries > MOST_TRIES ? UNDECIDED : impossible('no way of placing the pieces meets its goal');
}
