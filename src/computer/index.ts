import type { Game } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import { inSlices } from '../engine/slices.js';
import { type ChoiceOptions, choosing } from './choose.js';

export type { Level } from './choose.js';

export interface ChooseMoveOptions extends ChoiceOptions {
  /** Stops the thinking, and rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/**
 * Chooses a move for the player whose turn it is, a few milliseconds at a time. Rejects with a
 * `RangeError` if an option is bad or the game is over.
 */
export const chooseMove = (game: Game, options: ChooseMoveOptions = {}): Promise<Move> =>
  inSlices(choosing(game, options), { signal: options.signal });
