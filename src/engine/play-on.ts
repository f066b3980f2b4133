import { NotationError, quote } from './errors.js';
import type { Game } from './game.js';
import { type MoveList, parseMove, splitMoves } from './move.js';

/** Plays a move for the colour that it names, out of turn if need be, as puzzles and figures do. */
function playInAnyOrder(game: Game, move: string): Game {
  const { color } = parseMove(move);
  return (color ? game.withTurn(color) : game).play(move);
}

/** The game after each of some moves in turn. An error says which of them was at fault. */
export function* gamesAfter(start: Game, moves: MoveList, anyOrder = false): Generator<Game> {
  const given = splitMoves(moves);
  const list = (given.length === 1 && splitJoined(start, given[0])) || given;
  let game = start;
  for (const [index, move] of list.entries()) {
    try {
      game = anyOrder ? playInAnyOrder(game, move) : game.play(move);
    } catch (error) {
      if (error instanceof Error) error.message = `Move ${index + 1}: ${error.message}`;
      throw error;
    }
    yield game;
  }
}

/** The game after all of them. */
export const playOn = (start: Game, moves: MoveList, anyOrder = false): Game =>
  [...gamesAfter(start, moves, anyOrder)].at(-1) ?? start;

const LARGEST_PIECE = 5;

/** A whole game takes about 600 tries. Only contrived text comes near this. */
const MAX_TRIES = 3000;

/**
 * React 18 turns an array of moves into text with nothing but commas. Finds the one way to divide
 * such squares into legal moves. If there is none, the last of the list is what follows the most
 * moves that can be played. Undefined if the squares are one piece, or begin with no two moves.
 */
function splitJoined(start: Game, text: string): string[] | undefined {
  if (!/^[a-z]\d+(,[a-z]\d+)+$/i.test(text)) return undefined;
  const squares = text.split(',');
  if (squares.length <= LARGEST_PIECE && start.check(text)?.reason !== 'not-a-piece') {
    return undefined;
  }

  let tries = 0;
  let furthest = { from: 0, moves: [] as string[] };
  function* readings(game: Game, from: number, moves: string[]): Generator<string[]> {
    if (from === squares.length) yield moves;
    if (from > furthest.from && moves.length > 1) furthest = { from, moves };
    const last = Math.min(from + LARGEST_PIECE, squares.length);
    for (let to = last; to > from && tries++ < MAX_TRIES; to--) {
      const move = squares.slice(from, to).join();
      if (!game.check(move)) yield* readings(game.play(move), to, [...moves, move]);
    }
  }
  const [first, second] = readings(start, 0, []);
  const broken = furthest.from
    ? [...furthest.moves, squares.slice(furthest.from).join()]
    : undefined;
  if (!second && tries <= MAX_TRIES) return first ?? broken;
  throw new NotationError(
    `${quote(text)} can be divided into moves in several ways. Put spaces between the moves.`,
  );
}
