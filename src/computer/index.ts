import { oneOf, quote } from '../engine/errors.js';
import type { Game } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import { inSlices } from '../engine/slices.js';
import { type ChoiceOptions, choosing, LEVELS } from './choose.js';

export type { Level } from './choose.js';

const MAX_TIME_MS = 600_000;
const MAX_STEPS = 10_000_000;

export interface ChooseMoveOptions extends ChoiceOptions {
  /** Stops the thinking, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/**
 * Chooses a move for the player whose turn it is, a few milliseconds at a time. Rejects with a
 * `RangeError` if an option is bad or the game is over.
 */
export async function chooseMove(game: Game, options: ChooseMoveOptions = {}): Promise<Move> {
  const level = oneOf('level', LEVELS, options.level);
  const steps = limit('steps', options.steps, MAX_STEPS);
  const timeMs = limit('timeMs', options.timeMs, MAX_TIME_MS);
  if (game.over) throw new RangeError('The game is over, so there is no move to choose.');
  return inSlices(choosing(game, { level, seed: options.seed, steps, timeMs }), options);
}

function limit(name: string, given: number | undefined, most: number): number | undefined {
  if (given == null) return undefined;
  if (given >= 1 && given <= most) return Number(given);
  throw new RangeError(`${name} cannot be ${quote(given)}. Use a number from 1 to ${most}.`);
}
