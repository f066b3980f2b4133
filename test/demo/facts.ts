/** Questions to put to the engine about the demo's figures. Squares and moves are notation. */
import { squareOf } from '../../src/engine/cells.js';
import { cornerChanges } from '../../src/engine/gains.js';
import { Game } from '../../src/engine/index.js';
import { forbiddenCells, legalMoves, openCorners } from '../../src/engine/legal.js';

export const movesOf = (game, color) => legalMoves(game.position, color, game.rules);

export const cornersOf = (game, color) =>
  openCorners(game.position, color, game.rules).map(squareOf).sort();

export const forbiddenTo = (game, color) => forbiddenCells(game.position, color).map(squareOf);

/** The corners that the last move opened, and those that it took from others. */
export function changesIn(game) {
  const { opened, taken } = cornerChanges(game.previous, game.lastMove);
  const squares = (cells) => cells.map(squareOf).sort();
  return { opened: squares(opened), taken: squares(taken.flatMap(({ cells }) => cells)) };
}

export const pieceOn = (game, square) =>
  game.position.pieces.find((move) => move.squares.includes(square));

export const columnOf = (square) => square[0];
export const rowOf = (square) => Number(square.slice(1));

export const isWithin = (square, from, to) =>
  [columnOf, rowOf].every((part) => part(from) <= part(square) && part(square) <= part(to));

/** Every order in which a colour, left alone, can place its whole hand, as lists of pieces. */
export function waysToFinish(game, color) {
  if (!game.position.hand(color).length) return [[]];
  return movesOf(game, color).flatMap((move) =>
    waysToFinish(game.withTurn(color).play(move), color).map((rest) => [move.piece, ...rest]),
  );
}

/** Every square that a colour could ever cover, even with no end of single squares and no rival. */
export function reachOf(game, color) {
  const forbidden = forbiddenTo(game, color);
  const reach = new Set(cornersOf(game, color));
  for (const square of reach) {
    for (const across of [-1, 0, 1]) {
      for (const up of [-1, 0, 1]) {
        const next = String.fromCharCode(square.charCodeAt(0) + across) + (rowOf(square) + up);
        const last = String.fromCharCode(96 + game.position.width) + game.position.height;
        const isFree = isWithin(next, 'a1', last) && !game.position.colorAt(next);
        if (isFree && !forbidden.includes(next)) reach.add(next);
      }
    }
  }
  return [...reach];
}

/** The game before the first of the moves, and after each. */
export function gamesAlong(moves, options) {
  const games = [Game.start(options)];
  for (const move of moves) games.push(games.at(-1).play(move));
  return games;
}

export const begins = (whole, part) =>
  part.moves.every((move, index) => String(move) === String(whole.moves[index]));
