import { Directive, directive } from 'lit/directive.js';
import type { Figure } from '../../draw/figure.js';
import { type Cell, cellAt, squareOf } from '../../engine/cells.js';
import { openCorners } from '../../engine/contacts.js';
import { placedBits } from '../../engine/position.js';
import { memo } from '../shell/memo.js';
import type { SurfaceWords } from './strings.js';

const div = (role: string) => Object.assign(document.createElement('div'), { role });

/** A region's rows from the top, with every square labelled as empty. */
function gridOf(left: number, right: number, bottom: number, top: number, empty: string) {
  const rows: Element[] = [];
  const squares = new Map<Cell, Element>();
  const blank = div('gridcell');
  for (let row = top; row >= bottom; row--) {
    const line = div('row');
    for (let cell = cellAt(left, row); cell <= cellAt(right, row); cell++) {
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
    const { left, right, bottom, top } = figure.region;
    const empty = words('empty');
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

export const squaresView = directive(Squares);
