import { type Cell, cellAt } from './cells.js';
import { type Color, COLORS } from './colors.js';
import { FULL_HAND, type Hand } from './pieces.js';

/** All that sets one edition of the game apart from another. */
export interface Variant {
  /** The side of its own board. A position may bring another. */
  readonly size: number;
  /** In the order in which they move. */
  readonly colors: readonly Color[];
  /** The numbers of players that it allows, the default first. */
  readonly players: readonly (2 | 3 | 4)[];
  /** What each colour begins with. */
  readonly pieces: Hand;
  /** One for each colour, which is its own when corners are fixed. */
  startCells(width: number, height: number): Cell[];
}

/** The default comes first. */
export const VARIANTS = {
  classic: {
    size: 20,
    colors: COLORS,
    players: [4, 3, 2],
    pieces: FULL_HAND,
    startCells: (width, height) => [
      cellAt(0, height - 1),
      cellAt(width - 1, height - 1),
      cellAt(width - 1, 0),
      cellAt(0, 0),
    ],
  },
  duo: {
    size: 14,
    colors: Object.freeze(COLORS.slice(0, 2)),
    players: [2],
    pieces: FULL_HAND,
    startCells(width, height) {
      // e10 and j5 are four squares in. A board too small for that starts in its corners.
      const inset = Math.min(width, height) < 10 ? 0 : 4;
      return [cellAt(inset, height - 1 - inset), cellAt(width - 1 - inset, inset)];
    },
  },
} satisfies Record<string, Variant>;

export type VariantName = keyof typeof VARIANTS;

export const VARIANT_NAMES = Object.keys(VARIANTS) as readonly VariantName[];
