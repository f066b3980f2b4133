import { Directive, directive } from 'lit/directive.js';
import type { Figure } from '../../draw/figure.js';
import { type Cell, cellAt, squareOf } from '../../engine/cells.js';
import { openCorners } from '../../engine/contacts.js';
import type { Words } from '../strings.js';

const div = (role: string) => Object.assign(document.createElement('div'), { role });

/**
 * The rows of a grid, with a label on each square. They are made without templates, because 400 of
 * those would be a third of the work of the first render and of every move.
 */
class Squares extends Directive {
  #region = '';
  #rows: Element[] = [];
  readonly #squares = new Map<Cell, Element>();

  render(words: Words, { game: { position, rules }, color, region, marks }: Figure): Element[] {
    if (JSON.stringify(region) !== this.#region) this.#build(region);
    const corners = openCorners(position, color, rules);
    const empty = words('empty');
    this.#squares.forEach((square, cell) => {
      const move = position.pieceAt(cell);
      const content = move
        ? `${words(move.color)} ${move.piece}`
        : corners.includes(cell)
          ? words(position.placedBits(color) ? 'openCorner' : 'startSquare')
          : position.has(cell)
            ? empty
            : words('noSquare');
      const mark = marks.find(({ cells }) => cells.includes(cell));
      const label = `${square.id}, ${content}${mark ? `, ${words('marked')} ${mark.text ?? ''}` : ''}`;
      if (square.ariaLabel !== label) square.ariaLabel = label;
    });
    return this.#rows;
  }

  #build(region: Figure['region']): void {
    this.#region = JSON.stringify(region);
    this.#rows = [];
    this.#squares.clear();
    for (let row = region.top; row >= region.bottom; row--) {
      const line = div('row');
      for (let column = region.left; column <= region.right; column++) {
        const square = line.appendChild(div('gridcell'));
        square.id = squareOf(cellAt(column, row));
        this.#squares.set(cellAt(column, row), square);
      }
      this.#rows.push(line);
    }
  }
}

export const squaresView = directive(Squares);
