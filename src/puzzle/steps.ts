import type { Color } from '../engine/colors.js';
import type { Move } from '../engine/move.js';
import type { Piece } from '../engine/pieces.js';

/** The ways to settle a piece, easiest first. */
export const TECHNIQUES = [
  'only-move',
  'only-place',
  'only-cover',
  'only-way-in',
  'out-of-reach',
  'count',
  'look-ahead',
  'follow-through',
  'search',
] as const;

export type Technique = (typeof TECHNIQUES)[number];

/** From 0 for the easiest. */
export const hardnessOf = (technique: Technique): number => TECHNIQUES.indexOf(technique);

/** The hardest of the techniques used, and how often it is. */
export function hardestOf(used: readonly Technique[]): { technique: Technique; times: number } {
  const technique = TECHNIQUES[Math.max(0, ...used.map(hardnessOf))];
  return { technique, times: used.filter((each) => each === technique).length };
}

/** What a step asks. */
export type Topic =
  /** What can this colour play next? `squares` are its open corners, or its start squares. */
  | { readonly about: 'next'; readonly color: Color }
  /** Where does this piece go? `squares` are those of the places within reach. */
  | { readonly about: 'piece'; readonly color: Color; readonly piece: Piece }
  /** What covers this square, on a board that must be filled? `squares` holds it alone. */
  | { readonly about: 'square' }
  /** What joins this piece, and any that hang on it, to its colour? `squares` are their corners. */
  | { readonly about: 'way-in'; readonly color: Color; readonly piece: Piece };

interface ReachShown {
  /** The empty squares that a chain of the colour's pieces could still cover, at the very most. */
  readonly reach: readonly string[];
}

/** Why a position cannot be finished. */
export type DeadEnd = { readonly squares: readonly string[] } & (
  | /** The piece fits nowhere. It had these `places`, on `squares`, before the try. */
    {
      readonly cause: 'no-room';
      readonly color: Color;
      readonly piece: Piece;
      readonly places: readonly Move[];
    }
    /** The piece still fits, on `squares`, but no pieces of its colour can lead there. */
  | ({ readonly cause: 'out-of-reach'; readonly color: Color; readonly piece: Piece } & ReachShown)
  /** The colour has pieces left and no legal move. There are no `squares`. */
  | { readonly cause: 'no-move'; readonly color: Color }
  /** The piece, which lies on `squares`, can never be joined to its colour. */
  | ({ readonly cause: 'cut-off'; readonly color: Color; readonly piece: Piece } & ReachShown)
  /** The board must be filled, and no piece can be played on this one square. Nothing leads to the `places` that fit over it. */
  | { readonly cause: 'gap'; readonly places: readonly Move[] }
  /** The board must be filled, and no pieces in hand add up to this region's `squares`. */
  | { readonly cause: 'count' }
  /** Every answer within reach fails. Only a reader's wrong piece is given this cause. */
  | { readonly cause: 'every-try'; readonly topic: Topic; readonly rejected: readonly Rejection[] }
);

/** A placement that fails, and how. */
export interface Rejection {
  readonly move: Move;
  /** What would have to follow it, in order, before the dead end shows. Often nothing. */
  readonly forces: readonly Move[];
  readonly deadEnd: DeadEnd;
}

/** One piece settled. The reason rests only on the board, with the earlier steps' pieces on it. */
export interface Step {
  /** With `search`, `move` is part of a solution and no short reason was found. */
  readonly technique: Technique;
  readonly topic: Topic;
  /** Where to look. */
  readonly squares: readonly string[];
  readonly move: Move;
  /** Whether `move` is legal now. If not, it waits for the pieces that lead to it. */
  readonly playable: boolean;
  /** Other answers that fit, but to which no pieces of their colour can lead. */
  readonly outOfReach: readonly Move[];
  /** All the remaining answers, unless the technique is `search`. */
  readonly rejected: readonly Rejection[];
}
