import { html, type TemplateResult } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { guard } from 'lit/directives/guard.js';
import type { Figure } from '../../draw/figure.js';
import { turnBox, turnPoint } from '../../draw/orientation.js';
import { boxOf } from '../../draw/shapes.js';
import { type Cell, cellAt, squareOf } from '../../engine/cells.js';
import { openCorners } from '../../engine/contacts.js';
import { placedBits } from '../../engine/position.js';
import { focusTarget } from '../shell/focus.js';
import { memo } from '../shell/memo.js';
import { arrowKeys, handleKeys } from '../ui/keys.js';
import type { SurfaceWords } from './strings.js';
import type { Surface } from './surface.js';
import { revealCursor } from './tools.js';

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
  const { turns } = holder;
  const { figure, notes } = surface.scene();
  return html`<div
    class="grid"
    ${focusTarget('board')}
    role="grid"
    tabindex="0"
    data-key=${figure.game.position.pieces.length}
    aria-label=${words('board')}
    aria-describedby="keys"
    aria-activedescendant=${squareOf(holder.cursor)}
    @pointerdown=${(event: PointerEvent) => pointer.down(event)}
    @click=${(event: MouseEvent) => onClick(surface, event)}
    @keydown=${(event: KeyboardEvent) => onKey(surface, event)}
  >
    ${guard([figure, words, turns, notes], () => squaresView(words, figure, turns, notes))}
  </div>`;
}

const div = (role: string) => Object.assign(document.createElement('div'), { role });

/** The rows that fill a box on the screen, from the top, with every square labelled as empty. */
function gridOf(x: number, y: number, width: number, height: number, turns: number, empty: string) {
  const rows: Element[] = [];
  const squares = new Map<Cell, Element>();
  const blank = div('gridcell');
  for (let down = y + 0.5; down < y + height; down++) {
    const line = div('row');
    for (let across = x + 0.5; across < x + width; across++) {
      const [column, row] = turnPoint([across, down], -turns);
      const cell = cellAt(column - 0.5, -row - 0.5);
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

  render(
    words: SurfaceWords,
    figure: Figure,
    turns: number,
    notes?: ReadonlyMap<Cell, string>,
  ): Element[] {
    const empty = words('empty');
    const grid = this.#grid(...turnBox(boxOf(figure.region), turns), turns, empty);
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
