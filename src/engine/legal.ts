import { newPlacementList } from './board.js';
import { type Color, COLORS } from './colors.js';
import { type Move, moveAt, type Placement } from './move.js';
import { handBits, type Position } from './position.js';
import { DEFAULT_RULES, type Rules, startsFor } from './rules.js';

// Only this file reads it, and always before it returns.
const list = newPlacementList();

function fillList(position: Position, color: Color, rules: Rules, enough?: number): number {
  const [hand, starts] = [handBits(position, color), startsFor(position, color, rules)];
  return position.board.placements(list, COLORS.indexOf(color), hand, starts, enough);
}

/** What a colour could play if it were its turn, smallest piece first. */
export function legalMoves(position: Position, color: Color, rules = DEFAULT_RULES): Move[] {
  const own = COLORS.indexOf(color);
  const moves = new Array<Move>(fillList(position, color, rules));
  for (let index = 0; index < moves.length; index++) moves[index] = moveAt(own, list[index]);
  return moves;
}

/** The same as bare placements, which cost less to list. */
export function legalPlacements(
  position: Position,
  color: Color,
  rules = DEFAULT_RULES,
): Placement[] {
  return [...list.subarray(0, fillList(position, color, rules))];
}

export const canMove = (position: Position, color: Color, rules = DEFAULT_RULES): boolean =>
  fillList(position, color, rules, 1) > 0;
