import type { Figure } from '../../draw/figure.js';
import type { Trial } from '../../draw/trial.js';
import type { Cell } from '../../engine/cells.js';
import type { Color } from '../../engine/colors.js';
import type { Placement } from '../../engine/move.js';
import type { Position } from '../../engine/position.js';
import type { Held } from './held.js';

/** How far the reader may go with a piece. Each allows those after it. */
export type Access =
  | 'place'
  /** Lay it on the board, as while the computer thinks. */
  | 'try'
  /** Pick it up and turn it. */
  | 'hold'
  | 'look';

/** All that a surface shows. */
export interface Scene {
  /** Its colour is the one in the tray. Keep it the same object for as long as it looks the same. */
  readonly figure: Figure;
  /** Its hands give each piece a place in the tray, which the piece keeps as others go. */
  readonly start: Position;
  readonly access: Access;
  /** The colours that the reader may switch between. */
  readonly colors?: readonly Color[];
  /** Whether the tray holds the pieces of all those colours at once. */
  readonly showsAllHands?: boolean;
  /** Added to the reason when a piece misses its colour's corners. */
  readonly cornerTip?: string;
  /** Stands in for the legal moves. With it the tray does not tell which pieces have a place. */
  readonly offer?: Offer;
  /** What a screen reader is told of squares, besides what lies on them. */
  readonly notes?: ReadonlyMap<Cell, string>;
}

/** Where a mode takes a piece, if that is not just where the rules do. */
export interface Offer {
  readonly placements: readonly Placement[];
  /** Gets the verdict of the rules on the figure's game, and gives the mode's own. */
  judge(trial: Trial): JudgedTrial;
}

export interface JudgedTrial extends Trial {
  /** For a piece that would be taken, but not as a move: the button's label, and what to say. */
  readonly provisional?: { readonly label: string; readonly text: string };
}

/** What the reader asks for. The surface itself changes no game. */
export interface Intents {
  /** Returns whether the move, which is notation, was made. */
  place(move: string): boolean;
  /** A square was pressed with an empty hand. */
  press?(cell: Cell): void;
  choose?(color: Color): void;
  /** The held piece was turned or flipped. If it looks as it did, the remark says so. */
  reoriented?(remark: string): void;
  /** A piece was picked, moved, turned or put back. */
  hold?(held?: Held): void;
}
