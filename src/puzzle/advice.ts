import type { Move } from '../engine/move.js';
import type { Position } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';
import type { Work } from '../engine/slices.js';
import { stepping } from './explain.js';
import { everyTryFails, rejectionOf } from './reasoning/describe.js';
import { choicesAt } from './reasoning/infer.js';
import { byTrying, type Refutation } from './reasoning/refute.js';
import { type Stage, stageAfter, stageOf } from './reasoning/stage.js';
import { searching } from './search.js';
import { spotFor } from './spots.js';
import type { Rejection, Step } from './steps.js';
import { except, toPuzzle } from './task.js';

/** Each `solution` is whole and in a playable order. Pass it as `known` to save the next search. */
export type Advice =
  /** All that the reader has placed is part of `solution`. */
  | { readonly kind: 'step'; readonly step: Step; readonly solution: readonly Move[] }
  /**
   * No solution has `move` along with `right`, the reader's earlier pieces and any good later ones.
   * The `reason` is about a board with only those on it, and is absent if it took a search.
   * If no solution with `right` was found in time, `solution` is the known one, or empty.
   */
  | {
      readonly kind: 'wrong';
      readonly move: Move;
      readonly right: readonly Move[];
      readonly reason?: Rejection;
      readonly solution: readonly Move[];
    }
  /** The puzzle itself has no solution. */
  | { readonly kind: 'unsolvable' }
  /** The budget ran out with nothing proved, or nothing is left to place. */
  | { readonly kind: 'unknown' };

export interface AdviceOptions {
  /** A solution of the whole puzzle, which saves a search while the reader keeps to it. */
  readonly known?: readonly Move[];
  readonly rules?: Rules;
  /** For each search. The default is lower than the solver’s, since a reader is waiting. */
  readonly budget?: number;
}

/** A wrong piece is followed through more forced placements than a step's tries are. */
const refute = byTrying(5);

/** To show more tries than this would explain nothing. */
const MAX_TRIES = 8;

/**
 * Advice for a reader who has put down `placed`, oldest first. Those pieces are from the hands and
 * fit together, but may be pencilled in where nothing leads to them yet.
 */
export function* advising(
  start: Position,
  placed: readonly Move[],
  { known, rules, budget = 3e6 }: AdviceOptions = {},
): Work<Advice> {
  const puzzle = toPuzzle(start, rules);
  // Takes placements back, last first, for as long as what stays is proved hopeless.
  for (let count = placed.length; count >= 0; count--) {
    const kept = placed.slice(0, count);
    const { solutions, complete } =
      known?.length && !except(kept, known).length
        ? { solutions: [known], complete: false }
        : yield* searching(puzzle, { limit: 1, budget, rules }, kept, known);
    const solution = solutions.at(0) ?? [];
    if (!solutions.length && complete) continue;

    const [move, ...later] = placed.slice(count);
    const right = [...kept, ...except(later, except(later, solution))];
    if (move) {
      const reason = yield* rejecting(yield* stageWith(puzzle, right, rules), move);
      return {
        kind: 'wrong',
        move,
        right,
        reason,
        solution: solution.length ? solution : (known ?? []),
      };
    }
    const rest = except(solution, placed).map(spotFor);
    if (!rest.length) return { kind: 'unknown' };
    const step = yield* stepping(yield* stageWith(puzzle, placed, rules), rest);
    return { kind: 'step', step, solution };
  }
  return { kind: 'unsolvable' };
}

function* rejecting(stage: Stage, move: Move): Work<Rejection | undefined> {
  const refutation = refute(stage, spotFor(move));
  if (refutation) return rejectionOf(stage, refutation);

  const next = stageAfter(stage, spotFor(move));
  for (const { question, answers } of choicesAt(next)) {
    if (answers.length > MAX_TRIES) break;
    const refuted: Refutation[] = [];
    for (const spot of answers) {
      yield;
      const failure = refute(next, spot);
      if (failure) refuted.push(failure);
    }
    if (refuted.length === answers.length) {
      return { move, forces: [], deadEnd: everyTryFails(next, question, refuted) };
    }
  }
  return undefined;
}

function* stageWith(puzzle: Position, placed: readonly Move[], rules?: Rules): Work<Stage> {
  let stage = stageOf(puzzle, rules);
  for (const move of placed) {
    yield;
    stage = stageAfter(stage, spotFor(move));
  }
  return stage;
}
