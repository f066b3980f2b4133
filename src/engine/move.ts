import { type Cell, isSquare, squareOf } from './cells.js';
import { cleanNotation } from './clean.js';
import { type Color, COLORS, isColor } from './colors.js';
import { NotationError, quote } from './errors.js';
import { type Piece, type PieceShape, shapeOf, SHAPES } from './pieces.js';

/** A shape somewhere on a board, as one number: its id, then the cell of its bottom left. */
export type Placement = number;

export const placementOf = (shape: PieceShape, origin: Cell): Placement =>
  (shape.id << 10) | origin;
export const shapeAt = (placement: Placement): PieceShape => SHAPES[placement >> 10];
export const originOf = (placement: Placement): Cell => placement & 1023;

export const cellsOf = (placement: Placement): Cell[] =>
  shapeAt(placement).cells.map((cell) => cell + originOf(placement));

/** The placement that covers exactly these cells, if they form a piece. */
export function placementCovering(cells: readonly Cell[]): Placement | undefined {
  const shape = shapeOf(cells);
  return shape && placementOf(shape, Math.min(...cells) - shape.cells[0]);
}

/** One piece of one colour on particular squares. `String(move)` is its notation. */
export class Move {
  readonly color: Color;
  readonly piece: Piece;
  /** Ordered by row, then column. */
  readonly squares: readonly string[];
  readonly #placement: Placement;

  constructor(color: Color, placement: Placement) {
    this.color = color;
    this.piece = shapeAt(placement).piece;
    this.squares = Object.freeze(cellsOf(placement).map(squareOf));
    this.#placement = placement;
    Object.freeze(this);
  }

  /** @internal */
  get placement(): Placement {
    return this.#placement;
  }

  /** @internal */
  get cells(): Cell[] {
    return cellsOf(this.#placement);
  }

  toString(): string {
    return this.squares.join();
  }
}

// Making moves would be most of the cost of listing them, so each is made once, when first needed.
const knownMoves = COLORS.map((): Move[][] => []);

/** The move of a colour, given as its index in `COLORS`. */
export function moveAt(color: number, placement: Placement): Move {
  const byOrigin = (knownMoves[color][placement >> 10] ??= new Array(1024));
  return (byOrigin[originOf(placement)] ??= new Move(COLORS[color], placement));
}

/** Notation that names the colour too, as `red:a1,b1`. */
export const withColor = (move: Move): string => `${move.color}:${move}`;

/** Squares that somebody proposes to cover. They need not form a piece. */
export interface Attempt {
  readonly color?: Color;
  readonly squares: readonly string[];
}

const MAX_MOVE_LENGTH = 1000;

/** Reads `b20,a20` or `red:a1,b1`, in any order, case and spacing. */
export function parseMove(move: Attempt | string): Attempt {
  if (move instanceof Move) return move;
  const text = notationOf(move);
  if (text.length > MAX_MOVE_LENGTH) {
    throw new NotationError(
      `A move has at most ${MAX_MOVE_LENGTH} characters, not ${text.length}.`,
    );
  }
  const lower = cleanNotation(text).toLowerCase();
  const colon = lower.indexOf(':');
  const color = colon < 0 ? undefined : lower.slice(0, colon).trim();
  if (color !== undefined && !isColor(color)) {
    throw new NotationError(`${quote(color)} is not a colour. Use ${COLORS.join(', ')}.`);
  }
  const squares = lower.slice(colon + 1).match(/[^\s,;]+/g) ?? [];
  if (!squares.length || !squares.every(isSquare)) {
    throw new NotationError(`${quote(text)} is not a move. Write its squares, as in a20,b20.`);
  }
  return { color, squares };
}

/** Another build's `Move` is known only by its `color` and `squares`. */
function notationOf(move: Attempt | string): string {
  if (typeof move !== 'object' || !move?.squares) return String(move);
  return (move.color ? `${move.color}:` : '') + String(move.squares);
}

/** Moves as a caller may give them: `Move`s of any build or notation, in an array or as text. */
export type MoveList = string | Move | readonly (Move | string)[];

const MAX_LIST_LENGTH = 20_000;

/**
 * Each move's notation. In text such as `a20 t20,t19`, a space next to a comma or colon is inside a
 * move. Play them with `playOn`, which also divides moves that only commas part.
 */
export function splitMoves(moves: MoveList | null | undefined): string[] {
  const text = [moves ?? []].flat().map(notationOf).join(' ');
  if (text.length > MAX_LIST_LENGTH) {
    throw new NotationError(`A list of moves has at most ${MAX_LIST_LENGTH} characters.`);
  }
  return (
    cleanNotation(text)
      .replace(/\s+/g, ' ')
      .replace(/ ?([,:]) ?/g, '$1')
      .replace(/,(?=[a-z]+:)/gi, ' ')
      .match(/[^ ;]+/g) ?? []
  );
}
