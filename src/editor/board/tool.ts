/** What a section gives the editor's board. Tools are plain data, made anew at each render. */
import type { Figure } from '../../draw/figure.js';
import type { Shape } from '../../draw/shapes.js';
import type { Cell } from '../../engine/cells.js';
import type { Color } from '../../engine/colors.js';
import type { Move } from '../../engine/move.js';
import type { Icon } from '../controls.js';

export interface Tool {
  /** One word, which also tells it from the others. */
  readonly label: string;
  readonly icon: Icon;
  /** Two lines on a phone, at most. */
  readonly help: string;
  readonly figure?: Figure;
  /** Drawn on top of the figure. */
  readonly extra?: readonly Shape[];
  /** A piece to outline as the last move. */
  readonly last?: Move;
  /** Brings the tray. */
  readonly pieces?: Placing;
  /** A square was pressed with no piece in hand. */
  press?(cell: Cell): void;
  /** Takes two squares, by a drag or, for a tool without `press`, by two presses. */
  readonly span?: Span;
  /** What goes straight under the board and its tray. */
  readonly panel?: unknown;
  /** What is shown first beside the board, or on a phone under it. */
  readonly aside?: unknown;
}

export interface Placing {
  /** `legal` is by the rules, whoever's turn it is. A `loose` piece need not connect. */
  readonly rule: 'legal' | 'loose' | 'anywhere';
  /** Those on offer. The tray shows the figure's own colour first, and its hand there. */
  readonly colors: readonly Color[];
  /** `replaced` is the piece as it lay before, if it was picked up from the board. */
  place(move: Move, replaced?: Move): void;
  /** The pieces of the figure that can be picked up again, to be moved or removed. */
  readonly movable?: readonly Move[];
  remove?(move: Move): void;
}

export interface Span {
  /** How it looks while the second square is being chosen. */
  draw(from: Cell, to: Cell): Shape[];
  make(from: Cell, to: Cell): void;
}

/** Parts of a document that do not go together. The board grows to show any squares beyond it. */
export interface Conflict {
  readonly text: string;
  readonly cells: readonly Cell[];
  /** The ways out, by the labels of their buttons. */
  readonly mends: Readonly<Record<string, () => void>>;
}
