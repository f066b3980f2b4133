import type { Figure } from '../../draw/figure.js';
import type { Cell } from '../../engine/cells.js';
import type { Color } from '../../engine/colors.js';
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
  /** Added to the reason when a piece misses its colour's corners. */
  readonly cornerTip?: string;
}

/** What the reader asks for. The surface itself changes no game. */
export interface Intents {
  /** Returns whether the move, which is notation, was made. */
  place(move: string): boolean;
  /** A square was pressed with an empty hand. */
  press?(cell: Cell): void;
  choose?(color: Color): void;
  /** A piece was picked, moved, turned or put back. */
  hold?(held: Held | undefined, before: Held | undefined): void;
}
