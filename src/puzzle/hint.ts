import type { Move } from '../engine/move.js';
import type { Position } from '../engine/position.js';
import type { Rules } from '../engine/rules.js';
import type { Work } from '../engine/slices.js';
import { deducing } from './deduce.js';
import { planFor } from './plan.js';
import { solving } from './solve.js';
import { moveOf } from './spots.js';
import { after, except, playable, toPuzzle } from './task.js';

export type Hint =
  /** `rest` is all that remains to be placed, in a playable order that starts with `move`. */
  | { readonly kind: 'place'; readonly move: Move; readonly rest: Move[] }
  /** No solution has both this placement and those made before it. */
  | { readonly kind: 'lift'; readonly move: Move }
  /** The puzzle itself has no solution. */
  | { readonly kind: 'unsolvable' }
  /** The budget ran out with nothing proved, or nothing is left to place. */
  | { readonly kind: 'unknown' };

export interface HintOptions {
  /** A solution of the whole puzzle, which saves a search while the reader keeps to it. */
  readonly known?: readonly Move[];
  readonly rules?: Rules;
  /** For each search. The default is lower than the solver’s, since a reader is waiting. */
  readonly budget?: number;
}

/** Advice for a reader who has made the placements `placed`, in that order, from `start`. */
export function* hinting(
  start: Position,
  placed: readonly Move[],
  { known, rules, budget = 3e6 }: HintOptions = {},
): Work<Hint> {
  const puzzle = toPuzzle(start, rules);
  // Takes placements back, last first, for as long as what stays is proved hopeless.
  for (let count = placed.length; count >= 0; count--) {
    const kept = placed.slice(0, count);
    const position = after(puzzle, kept);
    const { solutions, complete } =
      known && !except(kept, known).length
        ? { solutions: [except(known, kept)], complete: false }
        : yield* solving(position, { limit: 1, budget, rules });
    const [solution] = solutions;
    if (!solution && complete) continue;
    if (count < placed.length) return { kind: 'lift', move: placed[count] };
    if (!solution?.length) return { kind: 'unknown' };

    const { forced } = yield* deducing(planFor(position, rules));
    const rest = playable(position, [...forced.map(moveOf), ...solution], rules);
    return { kind: 'place', move: rest[0], rest };
  }
  return { kind: 'unsolvable' };
}
