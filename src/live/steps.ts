/**
 * A live game's moves, in a form that any number of devices can add to at once. A step names the step
 * that it follows, so the steps form a tree, and the game is its longest branch. Two tabs that move
 * for one player, or two boards that move for the computer, thus agree in the end, and a device
 * that comes back from being offline cannot displace what was played since.
 */
import type { Game } from '../engine/game.js';
import { shortHash } from '../engine/random.js';

/** The id of the step before, and a move's notation, `undo N` to keep N moves, or `rematch`. */
export type RoomStep = readonly [after: string, action: string];

/** Where a branch of steps has led. */
export interface BranchEnd {
  readonly id: string;
  readonly depth: number;
  /** The game at the start, and after each move. */
  readonly games: readonly Game[];
  /** The number of rematches. */
  readonly round: number;
}

/** About a hundred whole games. Checking more would hold up the page. */
const MAX_STEPS = 10_000;

/** It follows from the step, so a step that two devices make is one, and a changed step shows. */
export const stepIdOf = (before: BranchEnd, action: string): string =>
  `${before.depth + 1}.${shortHash(`${before.id} ${action}`)}`;

/** Throws if the rules do not allow it. */
function endAfter(before: BranchEnd, action: string): BranchEnd {
  const { games, round } = before;
  const next = { id: stepIdOf(before, action), depth: before.depth + 1, round };
  const kept = /^undo (\d+)$/.exec(action)?.[1];
  if (kept) return { ...next, games: games.slice(0, Number(kept) + 1) };
  if (action === 'rematch') return { ...next, games: [games[0]], round: round + 1 };
  return { ...next, games: [...games, games[games.length - 1].play(action)] };
}

const isStep = (value: unknown): value is RoomStep =>
  Array.isArray(value) && value.length === 2 && value.every((each) => typeof each === 'string');

/** Checks a room's steps against the rules, each of them once. */
export class StepChecker {
  readonly #start: BranchEnd;
  readonly #checked = new Map<string, { step: RoomStep; end: BranchEnd }>();

  constructor(start: Game) {
    this.#start = { id: 'start', depth: 0, games: [start], round: 0 };
  }

  /** The end of the longest branch. Throws if a step is illegal, has changed or has gone. */
  latest(steps: ReadonlyMap<string, unknown>): BranchEnd {
    if (steps.size > MAX_STEPS) throw new RangeError('The room has too many steps.');
    for (const [id, { step }] of this.#checked) {
      if (String(steps.get(id)) !== String(step)) throw new RangeError(`Step ${id} is lost.`);
    }
    const fresh = [...steps].filter(([id]) => !this.#checked.has(id));
    for (const [id, step] of fresh.sort(([one], [other]) => parseInt(one) - parseInt(other))) {
      this.#check(id, step);
    }

    let latest = this.#start;
    for (const { end } of this.#checked.values()) {
      const lead = end.depth - latest.depth;
      if (lead > 0 || (lead === 0 && end.id < latest.id)) latest = end;
    }
    return latest;
  }

  #check(id: string, step: unknown): void {
    if (!isStep(step)) throw new TypeError(`${id} is no step.`);
    const [after, action] = step;
    const before = after === this.#start.id ? this.#start : this.#checked.get(after)?.end;
    // The step before it may still be on its way.
    if (!before) return;
    const end = endAfter(before, action);
    if (end.id !== id) throw new RangeError(`Step ${id} has been changed.`);
    this.#checked.set(id, { step, end });
  }
}
