import type { Game } from './game.js';
import { type Move, parseMove } from './move.js';

/** Plays a move for the colour that it names, out of turn if need be, as puzzles and figures do. */
function playInAnyOrder(game: Game, move: Move | string): Game {
  const { color } = parseMove(move);
  return (color ? game.withTurn(color) : game).play(move);
}

/** Plays a list of moves. An error says which of them was at fault. */
export function playOn(game: Game, moves: readonly (Move | string)[], anyOrder = false): Game {
  return moves.reduce<Game>((before, move, index) => {
    try {
      return anyOrder ? playInAnyOrder(before, move) : before.play(move);
    } catch (error) {
      (error as Error).message = `Move ${index + 1}: ${(error as Error).message}`;
      throw error;
    }
  }, game);
}
