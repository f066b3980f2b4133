import type { Cell } from '../engine/cells.js';
import { checkPlacement } from '../engine/check.js';
import { COLORS } from '../engine/colors.js';
import { canMove, legalMoves } from '../engine/legal.js';
import type { Move } from '../engine/move.js';
import { toPosition } from '../engine/parse-position.js';
import { colorsToPlace, handBits, Position, withLabels, withPiece } from '../engine/position.js';
import { colorsOf, DEFAULT_RULES, type Rules } from '../engine/rules.js';

/**
 * A position with all four hands listed, so that they say what is to be placed: the hands that it
 * lists, or else all that the colour to move has left.
 */
export function toPuzzle(source: Position | string, rules = DEFAULT_RULES): Position {
  const position = toPosition(source);
  const mover =
    position.turn ?? colorsOf(rules).find((color) => canMove(position, color, rules)) ?? 'blue';
  const listed = position.listed.length ? position.listed : [mover];
  const hands = Object.fromEntries(
    COLORS.map((color) => [color, listed.includes(color) ? handBits(position, color) : 0]),
  );
  const turn = [mover, ...COLORS].find((color) => hands[color]) ?? mover;
  return withLabels(position, { hands, turn });
}

/** How many pieces a puzzle has in its four hands. */
export const countInHand = (puzzle: Position): number =>
  COLORS.flatMap((color) => puzzle.hand(color)).length;

/** The legal moves of all colours, since a puzzle has no turns. */
export const movesOfAll = (puzzle: Position, rules?: Rules): Move[] =>
  colorsToPlace(puzzle).flatMap((color) => legalMoves(puzzle, color, rules));

/** The position with some of its empty squares taken out of the board. */
export const withBlocked = ({ layout }: Position, cells: readonly Cell[]): Position =>
  new Position({ ...layout, blocked: [...layout.blocked, ...cells] });

export const after = (position: Position, moves: readonly Move[]): Position =>
  moves.reduce(withPiece, position);

/** The moves that are not among `others`, whichever objects stand for them. */
export const except = (moves: readonly Move[], others: readonly Move[]): Move[] =>
  moves.filter(
    (move) =>
      !others.some((other) => other.color === move.color && other.placement === move.placement),
  );

/** As many of the moves as can be played, each time taking the first that is legal. */
export function playable(position: Position, moves: readonly Move[], rules?: Rules): Move[] {
  const next = moves.find((move) => !checkPlacement(position, move.color, move.squares, rules));
  return next ? [next, ...playable(withPiece(position, next), except(moves, [next]), rules)] : [];
}

/** The placements that stay, in a playable order, when `move` and all that hung on it are lifted. */
export const lifted = (
  puzzle: Position,
  placed: readonly Move[],
  move: Move,
  rules?: Rules,
): Move[] => playable(puzzle, except(placed, [move]), rules);
