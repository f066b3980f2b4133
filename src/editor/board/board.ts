/** The board on which every kind of document is edited: its tools, squares, tray and conflicts. */
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { drawBoard, drawCoordinates, drawLastMove } from '../../draw/board.js';
import { describeTrial } from '../../draw/describe.js';
import { drawAnnotations, type Figure } from '../../draw/figure.js';
import { capitalized, FIGURE_PHRASES, translator } from '../../draw/phrases.js';
import { drawPieces, outline } from '../../draw/pieces.js';
import { boxOf, type Shape } from '../../draw/shapes.js';
import { drawTrial, judge, type Trial } from '../../draw/trial.js';
import { flipped, turned, turnedBack } from '../../element/surface/held.js';
import { Holder } from '../../element/surface/holder.js';
import { Pointer } from '../../element/surface/pointer.js';
import { arrowKeys, handleKeys } from '../../element/ui/keys.js';
import { drawingView, swatchView } from '../../element/ui/shapes.js';
import { type Bounds, boundsOf, type Cell, cellAt, cellOf, squareOf } from '../../engine/cells.js';
import { cellsIn, columnOf, MAX_SIZE, rowOf } from '../../engine/cells.js';
import { moveCovering } from '../../engine/check.js';
import type { Color } from '../../engine/colors.js';
import { openCorners } from '../../engine/contacts.js';
import { Game } from '../../engine/game.js';
import { legalPlacements } from '../../engine/legal.js';
import { cellsOf, type Move, type Placement, placementOf } from '../../engine/move.js';
import { type Piece, SHAPES } from '../../engine/pieces.js';
import { isOnBoard, pieceAt, withoutPiece } from '../../engine/position.js';
import { buttonView } from '../controls.js';
import { define } from '../define.js';
import type { Conflict, Tool } from './tool.js';
import { trayView } from './tray.js';

const words = translator(FIGURE_PHRASES, 'en');

/** The refusals that do not matter to a loose piece. */
const UNCONNECTED = ['no-corner', 'no-start-square'];

class EditorBoard extends LitElement {
  static override properties = {
    figure: { attribute: false },
    tools: { attribute: false },
    tool: { attribute: false },
    conflicts: { attribute: false },
    chosenColor: { state: true },
    lifted: { state: true },
    span: { state: true },
  };

  declare figure: Figure;
  declare tools: readonly Tool[];
  declare tool: Tool;
  declare conflicts: readonly Conflict[];
  declare choose: (tool: Tool) => void;
  declare private chosenColor?: Color;
  /** A piece that is in the hand, but stays in the document until it is put down or removed. */
  declare private lifted?: Move;
  /** The squares of a drag, or the first of two presses. */
  declare private span?: { readonly from: Cell; readonly to: Cell; readonly isDragged: boolean };

  /** What is on the board and whose turn it is. A piece is put back when that changes. */
  #scene = '';
  #game!: Game;
  #fits?: { readonly key: string; readonly placements: Placement[] };

  readonly #holder = this.#newHolder();
  readonly #pointer = new Pointer(this.#holder, () => this.#region);

  /** Pieces are picked up, turned and laid just as they are on a reader's board. */
  #newHolder(): Holder {
    const region = () => this.#region;
    const placements = () => this.#placements();
    const home = () => this.#home;
    return new Holder({
      get region() {
        return region();
      },
      get placements() {
        return placements();
      },
      get home() {
        return home();
      },
      mayHover: true,
      submit: (move) => this.#place(move),
      press: (cell) => this.#press(cell),
      heldChanged: () => this.requestUpdate(),
    });
  }

  get #figure(): Figure {
    return this.tool.figure ?? this.figure;
  }

  get #color(): Color {
    const colors = this.tool.pieces?.colors ?? [];
    const wanted = [this.lifted?.color, this.chosenColor, this.#figure.color];
    return wanted.find((color) => color && colors.includes(color)) ?? colors[0] ?? 'blue';
  }

  get #region(): Bounds {
    const { width, height } = this.#game.position;
    const strays = this.conflicts.flatMap(({ cells }) => cells);
    const shown = strays.filter((cell) => Math.max(rowOf(cell), columnOf(cell)) < MAX_SIZE);
    return boundsOf([0, cellAt(width - 1, height - 1), ...shown]);
  }

  get #home(): Cell {
    const { position, rules } = this.#game;
    const [corner] = this.tool.pieces ? openCorners(position, this.#color, rules) : [];
    return corner ?? cellAt(position.width >> 1, position.height >> 1);
  }

  get #trial(): Trial | undefined {
    const { cells } = this.#holder;
    return cells && judge(this.#game, this.#color, cells);
  }

  #allows({ refusal }: Trial): boolean {
    const rule = this.tool.pieces?.rule;
    if (!refusal) return true;
    if (rule === 'anywhere') return refusal.reason !== 'off-board';
    return rule === 'loose' && UNCONNECTED.includes(refusal.reason);
  }

  /** Where the held piece is drawn to. One that may go anywhere must be free to go wrong. */
  #placements(): Placement[] {
    const [game, color, piece] = [this.#game, this.#color, this.#holder.held?.shape.piece];
    const { position, rules } = game;
    const rule = this.tool.pieces?.rule;
    const key = [this.#scene, color, piece, this.lifted].join();
    const loosely = () =>
      SHAPES.filter((shape) => shape.piece === piece)
        .flatMap((shape) =>
          cellsIn(position.width, position.height).map((cell) => placementOf(shape, cell)),
        )
        .filter((placement) => this.#allows(judge(game, color, cellsOf(placement))));
    if (this.#fits?.key !== key) {
      const placements =
        rule === 'legal'
          ? legalPlacements(position, color, rules)
          : rule === 'loose'
            ? loosely()
            : [];
      this.#fits = { key, placements };
    }
    return this.#fits.placements;
  }

  #place(notation: string): void {
    const trial = this.#trial;
    if (!trial || !this.#allows(trial)) return;
    const { lifted } = this;
    this.#putBack();
    this.tool.pieces?.place(moveCovering(trial.color, notation.split(',')), lifted);
  }

  #putBack(): void {
    this.lifted = undefined;
    this.#holder.putBack();
  }

  #remove(): void {
    const { lifted } = this;
    this.#putBack();
    if (lifted) this.tool.pieces?.remove?.(lifted);
  }

  #pick(piece: Piece): void {
    if (piece !== this.lifted?.piece) this.lifted = undefined;
    this.#holder.pick(piece);
  }

  #press(cell: Cell): void {
    const { tool, span } = this;
    const { width, height } = this.#game.position;
    if (cell < 0 || columnOf(cell) >= width || rowOf(cell) >= height) return;
    const movable = tool.pieces?.movable?.find(({ cells }) => cells.includes(cell));
    if (movable) {
      [this.lifted, this.chosenColor] = [movable, movable.color];
      this.#holder.hover(movable.placement, { pin: true });
    } else if (tool.press) {
      tool.press(cell);
    } else if (tool.span) {
      this.span = span ? undefined : { from: cell, to: cell, isDragged: false };
      if (span && span.from !== cell) tool.span.make(span.from, cell);
    }
  }

  /** The square under a pointer, or the nearest if it has left the board. */
  #cellUnder({ clientX, clientY, currentTarget }: PointerEvent): Cell {
    const { left, bottom, width, height } = (currentTarget as Element).getBoundingClientRect();
    const { right, top } = this.#region;
    const { position } = this.#game;
    const index = (share: number, last: number, size: number) =>
      Math.max(0, Math.min(Math.floor(share * (last + 1)), size - 1));
    return cellAt(
      index((clientX - left) / width, right, position.width),
      index((bottom - clientY) / height, top, position.height),
    );
  }

  /** A tool without pieces takes a press that stays on its square, or a drag to another. */
  #point(event: PointerEvent): void {
    if (!event.isPrimary || this.tool.pieces) return;
    const [cell, { span, tool }] = [this.#cellUnder(event), this];
    const grid = event.currentTarget as Element;
    if (event.type === 'pointerdown' && !event.button) {
      grid.setPointerCapture(event.pointerId);
      this.#pressed = cell;
    } else if (event.type === 'pointermove') {
      const from = this.#pressed ?? cell;
      if (tool.span && from !== cell) this.span = { from, to: cell, isDragged: true };
      else if (span && span.to !== cell) this.span = { ...span, to: cell };
    } else {
      const isUp = event.type === 'pointerup';
      if (span?.isDragged) this.span = undefined;
      if (isUp && span?.isDragged && span.from !== cell) tool.span?.make(span.from, cell);
      else if (isUp && !span?.isDragged && this.#pressed === cell) this.#press(cell);
      this.#pressed = undefined;
    }
  }

  #pressed?: Cell;

  #click(event: MouseEvent): void {
    if (this.tool.pieces) return this.#pointer.clickBoard(event);
    // A screen reader clicks a square without pressing it.
    const { id } = event.target as Element;
    if (!event.detail && id) this.#press(cellOf(id));
  }

  #gridKey(event: KeyboardEvent): void {
    const holder = this.#holder;
    const step = (columns: number, rows: number) => {
      holder.step(columns, rows);
      if (this.span) this.span = { ...this.span, to: holder.cursor };
    };
    const confirm = () => {
      if (holder.held && !holder.cells) return holder.step(0, 0);
      const { cursor } = holder;
      holder.confirm();
      if (!holder.held)
        holder.step(
          columnOf(cursor) - columnOf(holder.cursor),
          rowOf(cursor) - rowOf(holder.cursor),
        );
    };
    handleKeys(event, { ...arrowKeys(step), enter: confirm, ' ': confirm });
  }

  #key(event: KeyboardEvent): void {
    const holder = this.#holder;
    const { held } = holder;
    if ((event.target as Element).matches('input, textarea, select')) return;
    const remove = this.lifted && (() => this.#remove());
    handleKeys(event, {
      r: held && (() => holder.reorient(event.shiftKey ? turnedBack : turned)),
      f: held && (() => holder.reorient(flipped)),
      n: held && (() => holder.nextFit(event.shiftKey ? -1 : 1)),
      escape: held ? () => this.#putBack() : this.span && (() => (this.span = undefined)),
      delete: remove,
      backspace: remove,
    });
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { game, color } = this.#figure;
    const scene = [
      this.tool.label,
      color,
      game.rules.variant,
      game.rules.corners,
      game.position,
    ].join();
    if (scene !== this.#scene) {
      // A colour stays chosen for as long as pieces are set up, but each move has its own turn.
      if (this.tool.pieces?.rule !== 'loose') this.chosenColor = undefined;
      this.#putBack();
      this.span = undefined;
    }
    if (changed.has('tool') && !this.tool.span) this.span = undefined;
    this.#scene = scene;
    const { lifted } = this;
    this.#game = lifted
      ? Game.start({ ...game.rules, position: withoutPiece(game.position, lifted) })
      : game;
  }

  protected override render(): TemplateResult {
    const { tool, tools, conflicts } = this;
    const pointer = tool.pieces ? this.#pointer : nothing;
    return html`<div
        class="stack close"
        @keydown=${this.#key}
        @pointermove=${pointer}
        @pointerup=${pointer}
        @pointercancel=${pointer}
        @touchmove=${pointer}
        @contextmenu=${pointer}
      >
        <div class="choices tools" role="group" aria-label="Tool" ?hidden=${tools.length < 2}>
          ${tools.map((each) =>
            buttonView(each.label, () => this.choose(each), {
              icon: each.icon,
              pressed: each === tool,
            }),
          )}
        </div>
        <p class="help" role="status">${this.#help}</p>
        ${this.#squaresView()} ${tool.pieces ? this.#handView(tool.pieces.colors) : nothing}
      </div>
      <div class="stack close" role="status">${conflicts.map(conflictView)}</div>
      ${tool.panel}`;
  }

  get #help(): string {
    const { span, lifted } = this;
    const [trial, { held }] = [this.#trial, this.#holder];
    if (span && !span.isDragged) return `From ${squareOf(span.from)}. Now press the other end.`;
    if (trial && !this.#allows(trial)) return describeTrial(words, trial);
    if (lifted) return `Move or turn ${lifted.piece} and place it again, or remove it.`;
    if (!held) return this.tool.help;
    const { piece } = held.shape;
    if (trial) return `${piece} can go here. Press Place, or click.`;
    const fitsNowhere = this.tool.pieces?.rule !== 'anywhere' && !this.#holder.fits.length;
    return fitsNowhere ? `${piece} fits nowhere.` : `Press the board where ${piece} is to go.`;
  }

  #stillShapes(): Shape[] {
    const { tool, conflicts } = this;
    const [game, figure] = [this.#game, this.#figure];
    const starters = [tool.pieces?.rule === 'legal' ? this.#color : figure.color];
    const faulty = conflicts.map(({ cells }) => outline(cells, 0.05)).join('');
    return [
      ...drawBoard(game, starters, figure.faded),
      ...(figure.trial && !this.#holder.cells ? drawTrial(game, figure.trial) : []),
      ...(tool.last && !this.lifted ? drawLastMove(tool.last.cells) : []),
      ...drawAnnotations(figure),
      ...(tool.extra ?? []),
      { path: faulty, fill: 'bad', opacity: 0.25 },
      { path: faulty, stroke: 'bad', size: 0.12, dashed: true, part: 'conflict' },
    ];
  }

  #movingShapes(): Shape[] {
    const { span, tool } = this;
    const trial = this.#trial;
    if (span) return tool.span?.draw(span.from, span.to) ?? [];
    if (!trial) return [];
    if (!this.#allows(trial) || tool.pieces?.rule !== 'loose') return drawTrial(this.#game, trial);
    const { color, cells } = trial;
    return [
      ...drawPieces(color, cells, 0.9),
      { path: outline(cells, 0.04), stroke: 'good', size: 0.11 },
    ];
  }

  #squaresView(): TemplateResult {
    const { tool, lifted } = this;
    const [region, holder] = [this.#region, this.#holder];
    const { shapes, box } = drawCoordinates(region, true);
    const [[, , columns, rows], [, , width, height]] = [boxOf(region), box];
    const still = () => drawingView(box, [...shapes, ...this.#stillShapes()]);
    const cursor = holder.held ? '' : outline([holder.cursor], 0.06);
    return html`<div class="board" .style=${`--shape:${width / height}`}>
      ${guard([tool, lifted, this.#color, !holder.cells], still)}
      <div
        class="grid ${tool.span && !tool.press ? 'drawn-on' : ''}"
        .style=${`width:${(100 * columns) / width}%;height:${(100 * rows) / height}%`}
        role="grid"
        tabindex="0"
        aria-label="Board"
        aria-activedescendant=${squareOf(holder.cursor)}
        @pointerdown=${(event: PointerEvent) => (tool.pieces ? this.#pointer.down(event) : this.#point(event))}
        @pointermove=${this.#point}
        @pointerup=${this.#point}
        @pointercancel=${this.#point}
        @click=${this.#click}
        @keydown=${this.#gridKey}
      >
        ${guard([this.#scene, lifted, columns, rows], () => rowsView(this.#game, region))}
      </div>
      ${drawingView(box, this.#movingShapes())}
      ${drawingView(box, [{ path: cursor, stroke: 'ink', size: 0.12 }], 'cursor')}
    </div>`;
  }

  #handView(colors: readonly Color[]): TemplateResult {
    const [holder, color, trial] = [this.#holder, this.#color, this.#trial];
    const { held } = holder;
    const hand = this.#game.position.hand(color);
    const chooseColor = (chosen: Color) => {
      this.#putBack();
      this.chosenColor = chosen;
    };
    const pick = (piece: Piece, event: MouseEvent) => {
      const press = this.#pointer.takeClick(event);
      if (press === 'drag' || press === 'turn') return;
      if (piece === held?.shape.piece) return this.#putBack();
      this.#pick(piece);
      // The keys go on at the board.
      if (press !== 'none') return;
      holder.step(0, 0);
      this.querySelector<HTMLElement>('.grid')?.focus();
    };
    const down = (piece: Piece, event: PointerEvent) => {
      if (this.lifted && piece !== this.lifted.piece) this.#putBack();
      this.#pointer.down(event, piece);
    };
    const swatch = (each: Color) =>
      html`<button
        type="button"
        aria-label=${capitalized(each)}
        title=${capitalized(each)}
        aria-pressed=${each === color}
        @click=${() => chooseColor(each)}
      >
        ${swatchView(each)}
      </button>`;
    const disabled = !held;
    return html`<div class="hand-controls">
        <div class="choices" role="group" aria-label="Colour" ?hidden=${colors.length < 2}>
          ${colors.map(swatch)}
        </div>
        ${buttonView('Turn', () => holder.reorient(turned), { icon: 'turn', disabled })}
        ${buttonView('Flip', () => holder.reorient(flipped), { icon: 'flip', disabled })}
        ${
          this.lifted
            ? buttonView('Remove', () => this.#remove(), { icon: 'remove' })
            : buttonView('Fit', () => holder.nextFit(1), {
                icon: 'fit',
                disabled: disabled || !holder.fits.length,
              })
        }
        ${buttonView('Place', () => holder.confirm(), { icon: 'right', main: true, disabled: !trial || !this.#allows(trial) })}
      </div>
      ${trayView({ label: 'Pieces', color, offered: hand, pressed: held ? [held.shape.piece] : [], held: held?.shape, pick, down })}`;
  }
}

/** A labelled cell for each square, for screen readers. */
function rowsView({ position }: Game, { right, top }: Bounds): TemplateResult[] {
  const cellView = (cell: Cell) => {
    const move = pieceAt(position, cell);
    const content = move
      ? `${move.color} ${move.piece}`
      : isOnBoard(position, cell)
        ? 'empty'
        : 'no square';
    const square = squareOf(cell);
    return html`<div role="gridcell" id=${square} aria-label="${square}, ${content}"></div>`;
  };
  return Array.from({ length: top + 1 }, (_, index) => {
    const cells = cellsIn(right + 1, 1).map((column) => cellAt(column, top - index));
    return html`<div role="row">${cells.map(cellView)}</div>`;
  });
}

export const conflictView = ({ text, mends }: Omit<Conflict, 'cells'>): TemplateResult =>
  html`<div class="note bad">
    <p>${text}</p>
    ${Object.entries(mends).map(([label, mend]) => buttonView(label, mend))}
  </div>`;

define('blokus-editor-board', EditorBoard);
