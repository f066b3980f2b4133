import type { BlokusBoard } from '../../src/element/index.js';
import type { Attributes } from '../../src/embed/link.js';
import { splitMoves } from '../../src/engine/move.js';
import { setAttributes } from '../common/dom.js';

/** Names the game that some attributes start. Nothing is named if one of them is bad. */
function startOf({ 'storage-key': key, ...attributes }: Attributes): string | undefined {
  const { puzzle, kind, difficulty } = attributes;
  if (puzzle) return [key, puzzle, kind, difficulty].join();
  const board = document.createElement('blokus-board');
  setAttributes(board, attributes);
  const { mode, game } = board;
  if (mode !== 'play' && mode !== 'puzzle') return String(mode);
  return game && [key, mode, JSON.stringify(game.rules), game.position].join();
}

/** Whether the reader has made moves, and the next attributes would start another game. */
export function wouldLeaveGame(board: BlokusBoard, now: Attributes, next: Attributes): boolean {
  const { mode, game } = board;
  if (!game || (mode !== 'play' && mode !== 'puzzle')) return false;
  if (game.moves.length <= splitMoves(now.moves).length) return false;
  // A bad attribute starts nothing: the board names the fault, and the game comes back after it.
  const start = startOf(next);
  return !!start && start !== startOf(now);
}
