import type { Color } from '../../src/engine/index.js';
import {
  type Changes,
  changed,
  choosing,
  type Draft,
  type Product,
  productOf,
  takes,
} from './draft.js';
import { History } from './history.js';
import { Sketch } from './sketch.js';
import { type Pen, type Placing, type Tool, TOOLS } from './tools.js';

/** The editor's state, and all that the author can do to it. It knows no DOM. */
export class Editor {
  readonly #history: History<Draft>;
  readonly #onChange: () => void;
  #tool: Tool = TOOLS.pieces;
  #color: Color = 'blue';
  #pen: Pen = { color: '', label: '' };
  #firstSquare?: string;

  constructor(draft: Draft, onChange: () => void) {
    this.#history = new History(draft);
    this.#onChange = onChange;
  }

  get draft(): Draft {
    return this.#history.present;
  }

  get product(): Product {
    return productOf(this.draft);
  }

  /** Undefined while the text is not a position: it has a fault, or is a record or a lesson. */
  get sketch(): Sketch | undefined {
    try {
      return Sketch.of(this.draft);
    } catch {
      return undefined;
    }
  }

  get tools(): Tool[] {
    return Object.values<Tool>(TOOLS).filter(({ edits }) => takes(this.product, edits));
  }

  get tool(): Tool {
    return this.tools.includes(this.#tool) ? this.#tool : TOOLS.pieces;
  }

  /** Whose pieces the author is working with. */
  get color(): Color {
    return this.#color;
  }

  get pen(): Pen {
    return this.#pen;
  }

  /** The first of two squares, while the tool waits for the second. */
  get firstSquare(): string | undefined {
    return this.#firstSquare;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** `field` names the form field that the changes were typed into. */
  change(changes: Changes, field?: string): void {
    const isNew = Object.entries(changes).some(([name, value]) => value !== this.draft[name]);
    if (isNew) this.#history.push(changed(this.draft, changes), field);
    this.#settle();
  }

  /** Replaces the draft, in a step that can be undone. */
  open(draft: Draft): void {
    this.#history.push(draft);
    this.#settle();
  }

  undo(): void {
    this.#history.undo();
    this.#settle();
  }

  redo(): void {
    this.#history.redo();
    this.#settle();
  }

  /** Empties the board, and keeps its size, its caption and its settings. */
  clear(): void {
    const { sketch } = this;
    sketch?.clear();
    const gone = ['moves', 'trial', 'marks', 'crop', 'solution'].map((name) => [name, undefined]);
    this.change({ ...Object.fromEntries(gone), position: this.draft.position && sketch?.grid });
  }

  chooseProduct(product: Product): void {
    // A replay does not load until it has a move.
    if (product === 'replay') this.#tool = TOOLS.moves;
    this.change(choosing(product, this.draft));
  }

  chooseTool(tool: Tool): void {
    this.#tool = tool;
    this.#settle();
  }

  chooseColor(color: Color): void {
    this.#color = color;
    this.#onChange();
  }

  choosePen(pen: Partial<Pen>): void {
    this.#pen = { ...this.#pen, ...pen };
    this.#onChange();
  }

  place(placing: Placing): void {
    this.#color = placing.color;
    this.change(this.tool.place?.(this.draft, placing) ?? {});
  }

  press(square: string): void {
    const { draft, pen, tool, firstSquare } = this;
    if (!tool.span) {
      if (tool === TOOLS.hand) this.#color = this.sketch?.pieceAt(square)?.color ?? this.#color;
      this.change(tool.press?.(draft, square, pen) ?? {});
    } else if (firstSquare) {
      this.change(firstSquare === square ? {} : tool.span(draft, firstSquare, square, pen));
    } else {
      this.#firstSquare = square;
      this.#onChange();
    }
  }

  #settle(): void {
    this.#firstSquare = undefined;
    this.#onChange();
  }
}
