import { html, type TemplateResult } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { guard } from 'lit/directives/guard.js';
import type { Figure } from '../../draw/figure.js';
import { type Cell, cellAt, squareOf } from '../../engine/cells.js';
import { openCorners } from '../../engine/legal.js';
import { placedBits } from '../../engine/position.js';
import { focusTarget } from '../shell/focus.js';
import { memo } from '../shell/memo.js';
import { arrowKeys, handleKeys } from '../ui/keys.js';
import type { SurfaceWords } from './strings.js';
import type { Surface } from './surface.js';
import { offerKeys, revealCursor } from './tools.js';

function onKey(surface: Surface, event: KeyboardEvent): void {
  const { holder } = surface;
  const step = (columns: number, rows: number) => {
    holder.step(columns, rows);
    surface.sayWhere();
    void revealCursor(surface);
  };
  const confirm = () => {
    // A key that is held down would go on to place the next piece too.
    if (event.repeat) return;
    if (holder.held && !holder.cells) step(0, 0);
    else holder.confirm();
  };
  handleKeys(event, { ...arrowKeys(step), enter: confirm, ' ': confirm });
}

function onClick(surface: Surface, event: MouseEvent): void {
  surface.pointer.clickBoard(event);
  surface.sayWhere();
}

/** The squares as a grid for screen readers, which also takes the pointer and the keys. */
export function gridView(surface: Surface): TemplateResult {
  const { holder, pointer, words } = surface;
  const { figure, notes } = surface.scene();
  return html`<div
    class="grid"
    ${focusTarget('board')}
    role="grid"
    tabindex="0"
    data-key=${figure.game.position.pieces.length}
    data-turns=${holder.turns}
    aria-label=${words('board')}
    aria-rowcount=${figure.game.position.height}
    aria-colcount=${figure.game.position.width}
    aria-describedby="keys"
    aria-activedescendant=${squareOf(holder.cursor)}
    @pointerdown=${(event: PointerEvent) => pointer.down(event)}
    @click=${(event: MouseEvent) => onClick(surface, event)}
    @keydown=${(event: KeyboardEvent) => onKey(surface, event)}
    @keyup=${({ key }: KeyboardEvent) => key === 'Tab' && offerKeys(surface)}
  >
    ${guard([figure, words, notes], () => squaresView(words, figure, notes))}
  </div>`;
}

const div = (role: string) => Object.assign(document.createElement('div'), { role });

/**
 * The rows of a region, with every square labelled as empty. Orca numbers rows and columns by their
 * order, whatever they say of themselves, so they run from a1, and the styles lay them over the board.
 */
function gridOf(left: number, right: number, bottom: number, top: number, empty: string) {
  const rows: Element[] = [];
  const squares = new Map<Cell, Element>();
  const blank = div('gridcell');
  for (let row = bottom; row <= top; row++) {
    const line = div('row');
    line.ariaRowIndex = `${row + 1}`;
    line.ariaColIndex = `${left + 1}`;
    for (let column = left; column <= right; column++) {
      const cell = cellAt(column, row);
      const square = line.appendChild(blank.cloneNode() as Element);
      const name = (square.id = squareOf(cell));
      square.ariaLabel = `${name}, ${empty}`;
      squares.set(cell, square);
    }
    rows.push(line);
  }
  return { rows, squares, labelled: new Map<Cell, string>() };
}

/** What there is to say of each square that is not simply empty. */
function contentsOf(words: SurfaceWords, figure: Figure, notes?: ReadonlyMap<Cell, string>) {
  const { game, color, marks } = figure;
  const { position, rules } = game;
  const contents = new Map<Cell, string>();
  const describe = (cells: readonly Cell[], text: string) => {
    for (const cell of cells) contents.set(cell, text);
  };
  describe(position.layout.blocked, words('noSquare'));
  describe(
    openCorners(position, color, rules),
    words(placedBits(position, color) ? 'openCorner' : 'startSquare'),
  );
  for (const move of position.pieces) describe(move.cells, `${words(move.color)} ${move.piece}`);

  const remarks = new Map(notes);
  for (const { cells, text = '' } of marks) {
    for (const cell of cells) remarks.set(cell, `${words('marked')} ${text}`);
  }
  remarks.forEach((remark, cell) =>
    contents.set(cell, `${contents.get(cell) ?? words('empty')}, ${remark}`),
  );
  return contents;
}

/**
 * The rows of a grid, with a label on each square. They are made without templates, because 400 of
 * those would slow the first render, and a move relabels only the squares that it changes.
 */
class Squares extends Directive {
  readonly #grid = memo(gridOf);

  render(words: SurfaceWords, figure: Figure, notes?: ReadonlyMap<Cell, string>): Element[] {
    const empty = words('empty');
    const { left, right, bottom, top } = figure.region;
    const grid = this.#grid(left, right, bottom, top, empty);
    const [before, contents] = [grid.labelled, contentsOf(words, figure, notes)];
    const label = (cell: Cell, text: string) =>
      grid.squares.get(cell)?.setAttribute('aria-label', `${squareOf(cell)}, ${text}`);
    before.forEach((_, cell) => contents.has(cell) || label(cell, empty));
    contents.forEach((text, cell) => text === before.get(cell) || label(cell, text));
    grid.labelled = contents;
    return grid.rows;
  }
}

const squaresView = directive(Squares);
