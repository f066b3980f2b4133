import { type Cell, cellOf, columnOf, rowOf } from './cells.js';
import { type Color, COLORS } from './colors.js';
import { isUsable } from './legal.js';
import { type Move, moveAt, placementCovering } from './move.js';
import { shapeOf } from './pieces.js';
import { handBits, isEmpty, isOnBoard, placedBits, type Position } from './position.js';
import { DEFAULT_RULES, startsFor } from './rules.js';

/** Each reason to refuse a move, in a sentence. The element's table of strings includes these. */
export const REASONS = {
  'game-over': 'The game is over.',
  'wrong-color': 'It is not {color}’s turn.',
  'off-board': 'The whole piece must be on the board.',
  'not-a-piece': 'These squares do not form a piece.',
  'piece-used': 'That piece is not in {color}’s hand.',
  occupied: 'A piece cannot cover another piece.',
  'touches-side': '{color} may touch {color} only at corners, never along a side.',
  'no-start-square': 'The first piece must cover a marked start square.',
  'no-corner': 'The piece must touch {color}, corner to corner.',
};

export type Reason = keyof typeof REASONS;

/** Why a move is not allowed. */
export interface Refusal {
  /** The first that applies. */
  readonly reason: Reason;
  /** The squares of the move that are at fault, or all of them if no single one is. */
  readonly squares: readonly string[];
}

export class IllegalMoveError extends Error implements Refusal {
  override name = 'IllegalMoveError';
  readonly reason: Reason;
  readonly squares: readonly string[];

  constructor(move: string, color: Color, { reason, squares }: Refusal) {
    super(`${move} cannot be played (${reason}): ${REASONS[reason].replaceAll('{color}', color)}`);
    this.reason = reason;
    this.squares = squares;
  }
}

export const refusal = (reason: Reason, squares: readonly string[]): Refusal => ({
  reason,
  squares: [...squares].sort((a, b) => cellOf(a) - cellOf(b)),
});

/** The move that covers these squares. Throws an `IllegalMoveError` if they form no piece. */
export function moveCovering(color: Color, squares: readonly string[]): Move {
  const placement = placementCovering(squares.map(cellOf));
  if (placement !== undefined) return moveAt(COLORS.indexOf(color), placement);
  throw new IllegalMoveError(squares.join(), color, refusal('not-a-piece', squares));
}

/** Judges a colour's placement by the board alone, whoever's turn it is. */
export function checkPlacement(
  position: Position,
  color: Color,
  squares: readonly string[],
  rules = DEFAULT_RULES,
): Refusal | undefined {
  const cells = squares.map(cellOf);
  const refuseFor = (reason: Reason, isAtFault: (cell: Cell) => boolean) =>
    cells.some(isAtFault)
      ? refusal(
          reason,
          squares.filter((_, index) => isAtFault(cells[index])),
        )
      : undefined;

  const offBoard = refuseFor('off-board', (cell) => !isOnBoard(position, cell));
  if (offBoard) return offBoard;
  const shape = shapeOf(cells);
  if (!shape) return refusal('not-a-piece', squares);
  if (!(handBits(position, color) & shape.bit)) return refusal('piece-used', squares);

  const { board } = position;
  const own = COLORS.indexOf(color);
  const isCorner = (cell: Cell) => (board.corners(own, rowOf(cell)) >> columnOf(cell)) & 1;
  const inTheWay =
    refuseFor('occupied', (cell) => !isEmpty(position, cell)) ??
    refuseFor('touches-side', (cell) => !isUsable(position, color, cell));
  if (inTheWay) return inTheWay;

  const starts = startsFor(position, color, rules);
  if (cells.some((cell) => isCorner(cell) || starts.includes(cell))) return undefined;
  return refusal(placedBits(position, color) ? 'no-corner' : 'no-start-square', squares);
}
