/** The board on which every kind of document is edited: its tools, squares and conflicts. */
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { drawBoard, drawCoordinates, drawLastMove } from '../../draw/board.js';
import { drawAnnotations, type Figure } from '../../draw/figure.js';
import { outline } from '../../draw/pieces.js';
import { boxOf, type Shape } from '../../draw/shapes.js';
import { drawTrial } from '../../draw/trial.js';
import { focusTarget, targetNamed } from '../../element/shell/focus.js';
import { drawingView } from '../../element/ui/drawing.js';
import { arrowKeys, handleKeys } from '../../element/ui/keys.js';
import {
  type Bounds,
  boundsOf,
  type Cell,
  cellAt,
  cellOf,
  cellsIn,
  clamp,
  columnOf,
  MAX_SIZE,
  rowOf,
  squareOf,
} from '../../engine/cells.js';
import { isOnBoard, pieceAt, type Position } from '../../engine/position.js';
import { buttonView, noteView } from '../controls.js';
import { define, EditorPart } from '../define.js';
import { Placer } from './placer.js';
import type { Conflict, Placing, Tool } from './tool.js';

class EditorBoard extends EditorPart {
  static override properties = {
    figure: { attribute: false },
    tools: { attribute: false },
    tool: { attribute: false },
    conflicts: { attribute: false },
    span: { state: true },
  };

  declare figure: Figure;
  declare tools: readonly Tool[];
  declare tool: Tool;
  declare conflicts: readonly Conflict[];
  declare choose: (tool: Tool) => void;
  /** The squares of a drag, or the first of two presses. */
  declare private span?: { readonly from: Cell; readonly to: Cell; readonly isDragged: boolean };

  readonly #placer = new Placer(this);
  /** The tool, the position and the turn. Whatever was under way ends when one of them changes. */
  #scene = '';
  /** Where a pointer that is still down began. */
  #pressed?: Cell;

  get shown(): Figure {
    return this.tool.figure ?? this.figure;
  }

  get placing(): Placing | undefined {
    return this.tool.pieces;
  }

  get region(): Bounds {
    const { width, height } = this.shown.game.position;
    const strays = this.conflicts.flatMap(({ cells }) => cells);
    const drawn = strays.filter((cell) => Math.max(rowOf(cell), columnOf(cell)) < MAX_SIZE);
    return boundsOf([0, cellAt(width - 1, height - 1), ...drawn]);
  }

  press(cell: Cell): void {
    const { tool, span } = this;
    const { width, height } = this.shown.game.position;
    if (!cellsIn(width, height).includes(cell)) return;
    if (tool.press || !tool.span) return tool.press?.(cell);
    this.span = span ? undefined : { from: cell, to: cell, isDragged: false };
    if (span && span.from !== cell) tool.span.make(span.from, cell);
  }

  focusSquares(): void {
    targetNamed(this, 'squares')?.focus();
  }

  /** The square under a pointer, or the nearest if it has left the board. */
  #cellUnder({ clientX, clientY, currentTarget }: PointerEvent): Cell {
    const box = (currentTarget as Element).getBoundingClientRect();
    const { right, top } = this.region;
    const { width, height } = this.shown.game.position;
    return cellAt(
      clamp(Math.floor(((clientX - box.left) / box.width) * (right + 1)), 0, width - 1),
      clamp(Math.floor(((box.bottom - clientY) / box.height) * (top + 1)), 0, height - 1),
    );
  }

  /** A tool without pieces takes a press that stays on its square, or a drag to another. */
  #point(event: PointerEvent): void {
    const { span, tool } = this;
    if (tool.pieces)
      return event.type === 'pointerdown' ? this.#placer.pointer.down(event) : undefined;
    if (!event.isPrimary) return;
    const cell = this.#cellUnder(event);
    if (event.type === 'pointerdown') {
      if (event.button) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      this.#pressed = cell;
    } else if (event.type === 'pointermove') {
      const from = this.#pressed ?? cell;
      if (tool.span && from !== cell) this.span = { from, to: cell, isDragged: true };
      else if (span && span.to !== cell) this.span = { ...span, to: cell };
    } else {
      const isLifted = event.type === 'pointerup';
      if (span?.isDragged) this.span = undefined;
      if (isLifted && span?.isDragged && span.from !== cell) tool.span?.make(span.from, cell);
      else if (isLifted && !span?.isDragged && this.#pressed === cell) this.press(cell);
      this.#pressed = undefined;
    }
  }

  /** A finger that draws must not scroll. With `touch-action`, Chrome would drop the next tap. */
  #claimTouch(event: TouchEvent): void {
    const isDrawing = this.tool.span && !this.tool.press && event.touches.length === 1;
    if (isDrawing && event.cancelable) event.preventDefault();
  }

  #click(event: MouseEvent): void {
    if (this.tool.pieces) return this.#placer.pointer.clickBoard(event);
    // A screen reader clicks a square without pressing it.
    const { id } = event.target as Element;
    if (!event.detail && id) this.press(cellOf(id));
  }

  #squareKey(event: KeyboardEvent): void {
    const { holder } = this.#placer;
    const step = (columns: number, rows: number) => {
      holder.step(columns, rows);
      if (this.span) this.span = { ...this.span, to: holder.cursor };
    };
    const confirm = () => (holder.held && !holder.cells ? step(0, 0) : holder.confirm());
    const escape = this.span && (() => (this.span = undefined));
    handleKeys(event, { ...arrowKeys(step), enter: confirm, ' ': confirm, escape });
  }

  protected override willUpdate(): void {
    const { game, color } = this.shown;
    const scene = [this.tool.label, color, Object.values(game.rules), game.position].join();
    if (scene !== this.#scene) this.#placer.restart();
    if (scene !== this.#scene || !this.tool.span) this.span = undefined;
    this.#scene = scene;
  }

  protected override render(): TemplateResult {
    const { tool, tools, conflicts, span } = this;
    const placer = this.#placer;
    const pointer = tool.pieces ? placer.pointer : nothing;
    const waiting =
      span && !span.isDragged && `From ${squareOf(span.from)}. Now press the other end.`;
    return html`<div
        class="stack close"
        @keydown=${(event: KeyboardEvent) => handleKeys(event, placer.keysFor(event))}
        @pointermove=${pointer}
        @pointerup=${pointer}
        @pointercancel=${pointer}
        @touchmove=${pointer}
        @contextmenu=${pointer}
      >
        <div class="choices tools" role="group" aria-label="Tool" ?hidden=${tools.length < 2}>
          ${tools.map((each) => buttonView(each.label, () => this.choose(each), { icon: each.icon, pressed: each === tool }))}
        </div>
        <p class="help" role="status">${waiting || (placer.help ?? tool.help)}</p>
        ${this.#squaresView()} ${tool.pieces ? placer.view(tool.pieces.colors) : nothing}
      </div>
      <div class="stack close conflicts" role="status">${conflicts.map(conflictView)}</div>
      ${tool.panel}`;
  }

  #stillShapes(): Shape[] {
    const { tool, conflicts, shown } = this;
    const { game, color, holder } = this.#placer;
    const faulty = conflicts.map(({ cells }) => outline(cells, 0.05)).join('');
    return [
      ...drawBoard(game, [tool.pieces?.rule === 'legal' ? color : shown.color], shown.faded),
      ...(shown.trial && !holder.cells ? drawTrial(game, shown.trial) : []),
      ...(tool.last && game === shown.game ? drawLastMove(tool.last.cells) : []),
      ...drawAnnotations(shown),
      ...(tool.extra ?? []),
      { path: faulty, fill: 'bad', opacity: 0.25 },
      { path: faulty, stroke: 'bad', size: 0.12, dashed: true, part: 'conflict' },
    ];
  }

  #squaresView(): TemplateResult {
    const { tool, span, region } = this;
    const { game, color, holder, shapes: held } = this.#placer;
    const { shapes: coordinates, box } = drawCoordinates(region, true);
    const [[, , columns, rows], [, , width, height]] = [boxOf(region), box];
    const still = () => drawingView(box, [...coordinates, ...this.#stillShapes()]);
    const cursor = holder.held ? '' : outline([holder.cursor], 0.06);
    return html`<div class="board" .style=${`--shape:${width / height}`}>
      ${guard([tool, game, color, !holder.cells], still)}
      <div
        class="grid"
        .style=${`width:${(100 * columns) / width}%;height:${(100 * rows) / height}%`}
        role="grid"
        ${focusTarget('squares')}
        tabindex="0"
        aria-label="Board"
        aria-activedescendant=${squareOf(holder.cursor)}
        @pointerdown=${this.#point}
        @pointermove=${this.#point}
        @pointerup=${this.#point}
        @pointercancel=${this.#point}
        @touchmove=${this.#claimTouch}
        @click=${this.#click}
        @keydown=${this.#squareKey}
      >
        ${guard([this.#scene, game.position.pieces.length, columns, rows], () => rowsView(game.position, region))}
      </div>
      ${drawingView(box, (span && tool.span?.draw(span.from, span.to)) ?? held)}
      ${drawingView(box, [{ path: cursor, stroke: 'ink', size: 0.12 }], 'cursor')}
    </div>`;
  }
}

/** A labelled cell for each square, for screen readers. */
function rowsView(position: Position, { right, top }: Bounds): TemplateResult[] {
  const cellView = (cell: Cell) => {
    const move = pieceAt(position, cell);
    const unfilled = isOnBoard(position, cell) ? 'empty' : 'no square';
    const [square, content] = [squareOf(cell), move ? `${move.color} ${move.piece}` : unfilled];
    return html`<div role="gridcell" id=${square} aria-label="${square}, ${content}"></div>`;
  };
  return Array.from({ length: top + 1 }, (_, index) => {
    const cells = cellsIn(right + 1, 1).map((column) => cellAt(column, top - index));
    return html`<div role="row">${cells.map(cellView)}</div>`;
  });
}

export const conflictView = ({ text, mends }: Omit<Conflict, 'cells'>): TemplateResult =>
  noteView(
    { text, tone: 'bad' },
    Object.entries(mends).map(([label, mend]) => buttonView(label, mend)),
  );

define('blokus-editor-board', EditorBoard);
