import { CORNER_STEPS, SIDE_STEPS } from '../engine/cells.js';
import { PIECES, SHAPES } from '../engine/pieces.js';

/** Added to a cell to index an array of squares, so that the row below the board has a place. */
export const MARGIN = 64;
export const SQUARES = 1024;

/** The squares that a piece affects, as indexes of squares when its origin is a1. */
export interface Outline {
  /** Its index in `PIECES`. */
  readonly piece: number;
  readonly covered: number[];
  readonly corners: number[];
  readonly sides: number[];
  /** The three lists in one, each square as `3 * square + list`. */
  readonly terms: number[];
}

let outlines: Outline[] | undefined;

/** By shape. They are worked out when first needed. */
export const allOutlines = (): Outline[] =>
  (outlines ??= SHAPES.map(({ piece, cells }) => {
    const covered = cells.map((cell) => cell + MARGIN);
    const seen = new Set(covered);
    const around = (steps: number[]) =>
      covered
        .flatMap((square) => steps.map((step) => square + step))
        .filter((square) => !seen.has(square) && seen.add(square));
    const sides = around(SIDE_STEPS);
    const corners = around(CORNER_STEPS);
    const terms = [covered, corners, sides].flatMap((squares, list) =>
      squares.map((square) => 3 * square + list),
    );
    return { piece: PIECES.indexOf(piece), covered, corners, sides, terms };
  }));
