/** How a kind of document plugs into the editor. To add one, list its `DocumentKind` in kinds.ts. */
import {
  html,
  type LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import type { Figure } from '../draw/figure.js';
import type { Attributes } from '../embed/link.js';
import type { Game } from '../engine/game.js';
import type { Move } from '../engine/move.js';
import { Pen } from './board/pen.js';
import type { Conflict, Tool } from './board/tool.js';
import { Form } from './controls.js';
import { EditorPart } from './define.js';
import { notationFold, unreadableView } from './notation.js';
import type { Changes } from './value.js';

export interface DocumentKind {
  /** As in "A diagram". */
  readonly label: string;
  /** One sentence for the choice of what to make. */
  readonly description: string;
  /** What a new one starts from. */
  readonly start: Attributes;
  /** A board whose picture stands for the kind in that choice. */
  readonly sample: Attributes;
  /** It must have been given a tag with `define`. */
  readonly section: new () => Section;
  /** The `at` of a new one. */
  readonly startsAt?: string;
  /** The board to show under Try, if that depends on where the writer is. */
  tryAt?(board: Attributes, at: string): Attributes;
}

/** A position in which the reader of a lesson is to find a move. */
export interface NewExercise {
  readonly game: Game;
  /** With none, the computer judges which moves are best. */
  readonly right?: readonly Move[];
  /** Each is a move, any replies to it, and the writer's words. */
  readonly wrong?: readonly { readonly moves: readonly Move[]; readonly comment?: string }[];
  readonly title?: string;
  readonly praise?: string;
}

/** What a section may ask of the editor around it. */
export interface Desk {
  /** An edit, which is kept at once and can be undone. Typing names its `field`. */
  change(changes: Changes, field?: string): void;
  /** Sets the section's `at`. After an edit that moves the writer, call it second. */
  goTo(at: string): void;
  /** Tells the writer something, until their next edit. */
  say(text: string): void;
  /** Asks which lesson these are to join, and adds them to it as steps. */
  makeExercises(exercises: readonly NewExercise[]): void;
}

/** A board to work on, and what stands around it. */
export interface Workspace {
  /** Above the board. */
  readonly heading?: unknown;
  /** The tools show it, unless they have one of their own. */
  readonly figure: Figure;
  readonly tools: readonly Tool[];
  readonly conflicts: readonly Conflict[];
  /** Beside the board, or on a phone under it. */
  readonly fields: unknown;
}

/** Edits one kind of document. */
export abstract class Section extends EditorPart {
  static override properties: PropertyDeclarations = {
    value: { attribute: false },
    at: { attribute: false },
    tool: { state: true },
    question: { state: true },
  };

  /** The document. Undo and other tabs change it too, so work everything out from it. */
  declare value: Attributes;
  /** The move, step or puzzle that is open, in any form. It starts empty, and Undo brings it back. */
  declare at: string;
  declare desk: Desk;
  /** The label of the chosen tool. Any other text means the first. */
  declare protected tool: string;
  declare private question?: Conflict;
  protected readonly pen = new Pen(this);

  /** Fields for the document's attributes. */
  get form(): Form {
    return new Form(this.value, (changes, field) => this.desk.change(changes, field));
  }

  /** Chooses a tool on the writer's behalf, and brings the board into view. */
  chooseTool(tool: string): void {
    this.tool = tool;
    this.querySelector('.tools')?.scrollIntoView({ block: 'nearest' });
  }

  /** Shows on the board what stands in the way of an edit, until the writer answers or edits. */
  ask(conflict: Conflict): void {
    const mends = { ...conflict.mends, Cancel: () => (this.question = undefined) };
    this.question = { ...conflict, mends };
    void this.#revealQuestion();
  }

  async #revealQuestion(): Promise<void> {
    await this.updateComplete;
    await this.querySelector<LitElement>('blokus-editor-board')?.updateComplete;
    this.querySelector('.conflicts')?.scrollIntoView({ block: 'end' });
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('value') || changed.has('at')) this.question = undefined;
  }

  /**
   * A workspace or, if `form` cannot be read, the reason. The text and the attributes in `notation`
   * keep their place either way, because typing in them goes from one state to the other.
   */
  workView(work: Workspace | Error, notation: readonly string[], form = this.form): TemplateResult {
    const [board, fields] =
      work instanceof Error ? [unreadableView(form, work)] : this.#columnsOf(work);
    const asText = notationFold(this.form, notation, work instanceof Error);
    return columnsView(board, html`${fields} ${asText}`);
  }

  #columnsOf({ heading, figure, tools, conflicts, fields }: Workspace): TemplateResult[] {
    const tool = tools.find(({ label }) => label === this.tool) ?? tools[0];
    const board = html`<blokus-editor-board
      .figure=${figure}
      .tools=${tools}
      .tool=${tool}
      .conflicts=${this.question ? [...conflicts, this.question] : conflicts}
      .choose=${({ label }: Tool) => (this.tool = label)}
    ></blokus-editor-board>`;
    return [html`${heading} ${board}`, html`${tool.aside} ${fields}`];
  }
}

/** The board, and beside it or under it everything else. */
export const columnsView = (board: unknown, side: unknown): TemplateResult =>
  html`<div class="columns">
    <div class="stack">${board}</div>
    <div class="stack">${side}</div>
  </div>`;
