/** What pointing at the editor's board does. To add a tool, add an entry to `TOOLS`. */
import type { Color } from '../../src/engine/index.js';
import type { Changes, Draft } from './draft.js';
import { toggleLabel, toggleMark } from './marks.js';
import { Sketch } from './sketch.js';
import { rectangleOf } from './squares.js';

/** How the next mark is made. Empty text means the default. */
export interface Pen {
  readonly color: string;
  readonly label: string;
}

/** A piece that the author put down, and the rule that it breaks, if any. */
export interface Placing {
  readonly color: Color;
  readonly move: string;
  readonly reason?: string;
}

export interface Tool {
  readonly label: string;
  readonly help: string;
  /** The tool is offered for the products that take this attribute. */
  readonly edits: 'position' | 'moves' | 'trial' | 'done' | 'marks' | 'crop';
  /** Only a tool that has this shows the tray. */
  place?(draft: Draft, placing: Placing): Changes;
  press?(draft: Draft, square: string, pen: Pen): Changes;
  /** In place of `press`, for a tool that needs two squares. */
  span?(draft: Draft, from: string, to: string, pen: Pen): Changes;
}

/** A stored solution is that of the position as it was, so it goes. */
export function sketching(draft: Draft, change: (sketch: Sketch) => void): Changes {
  const sketch = Sketch.of(draft);
  const before = String(sketch);
  change(sketch);
  return String(sketch) === before ? {} : { position: String(sketch), solution: undefined };
}

/** The refusals that do not matter in a set-up. */
export const UNCONNECTED = ['no-corner', 'no-start-square'];

export const TOOLS = {
  pieces: {
    label: 'Pieces',
    help: 'Here pieces need not connect. With none in hand, press a piece to remove it, or a square to block it.',
    edits: 'position',
    place: (draft, { color, move, reason }) =>
      reason && !UNCONNECTED.includes(reason)
        ? {}
        : sketching(draft, (sketch) => sketch.put(color, move.split(','))),
    press: (draft, square) => sketching(draft, (sketch) => sketch.toggleSquare(square)),
  },
  hand: {
    label: 'Hand',
    help: 'Choose the pieces that the reader holds. Press a piece on the board to lift it into its hand.',
    edits: 'position',
    press: (draft, square) => sketching(draft, (sketch) => sketch.lift(square)),
  },
  moves: {
    label: 'Moves',
    help: 'Play on from the position, by the rules. Each move joins the sequence.',
    edits: 'moves',
    place: ({ moves = '' }, { color, move, reason }) =>
      reason ? {} : { moves: `${moves} ${color}:${move}`.trim() },
  },
  trial: {
    label: 'Trial',
    help: 'Place a piece, legally or not. The diagram shows it with the verdict.',
    edits: 'trial',
    place: (_draft, { color, move, reason }) =>
      reason === 'off-board' ? {} : { trial: `${color}:${move}` },
  },
  answer: {
    label: 'Answer',
    help: 'Place the move that the reader is to find. That makes the diagram an exercise.',
    edits: 'done',
    place: (_draft, { color, move, reason }) => (reason ? {} : { done: `move ${color}:${move}` }),
  },
  highlight: {
    label: 'Highlight',
    help: 'Press a square to highlight it, and again to remove that.',
    edits: 'marks',
    press: ({ marks }, square, pen) => ({ marks: toggleMark(marks, square, pen.color) }),
  },
  area: {
    label: 'Area',
    help: 'Press two opposite corners to highlight a rectangle. The same two remove it.',
    edits: 'marks',
    span: ({ marks }, from, to, pen) => ({
      marks: toggleMark(marks, rectangleOf(from, to), pen.color),
    }),
  },
  label: {
    label: 'Label',
    help: 'Press a square to label it, and again to remove that.',
    edits: 'marks',
    press: ({ marks }, square, pen) => ({
      marks: toggleLabel(marks, square, pen.label, pen.color),
    }),
  },
  arrow: {
    label: 'Arrow',
    help: 'Press where the arrow starts, then where it ends. The same two remove it.',
    edits: 'marks',
    span: ({ marks }, from, to, pen) => ({ marks: toggleMark(marks, `${from}>${to}`, pen.color) }),
  },
  crop: {
    label: 'Crop',
    help: 'Press two opposite corners of the part to show.',
    edits: 'crop',
    span: (_draft, from, to) => ({ crop: rectangleOf(from, to) }),
  },
} satisfies Record<string, Tool>;
