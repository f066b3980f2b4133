import type { BlokusBoard } from '../../src/element/index.js';
import type { Attributes } from '../../src/embed/link.js';
import { splitMoves } from '../../src/engine/move.js';
import { haveSameStart, settingsOf } from '../../src/markup/settings.js';

/** Whether the reader has made moves, and the next attributes would start another game. */
export function wouldLeaveGame(board: BlokusBoard, now: Attributes, next: Attributes): boolean {
  const { mode, game } = board;
  if (!game || (mode !== 'play' && mode !== 'puzzle')) return false;
  if (game.moves.length <= splitMoves(now.moves).length) return false;
  try {
    return !haveSameStart(settingsOf(now), settingsOf(next), now.position ?? '');
  } catch {
    // A game outlives a bad attribute, and the board will name the fault.
    return false;
  }
}
