import { Directive, directive } from 'lit/directive.js';
import type { Figure } from '../../draw/figure.js';
import { type Cell, cellAt, squareOf } from '../../engine/cells.js';
import { openCorners } from '../../engine/contacts.js';
import { isOnBoard, pieceAt, placedBits } from '../../engine/position.js';
import { memo } from '../shell/memo.js';
import type { SurfaceWords } from './strings.js';

const div = (role: string) => Object.assign(document.createElement('div'), { role });

/** A region's rows from the top, and the square in them for each cell. */
function gridOf(left: number, right: number, bottom: number, top: number) {
  const rows: Element[] = [];
  const squares = new Map<Cell, Element>();
  for (let row = top; row >= bottom; row--) {
    const line = div('row');
    for (let cell = cellAt(left, row); cell <= cellAt(right, row); cell++) {
      const square = line.appendChild(div('gridcell'));
      square.id = squareOf(cell);
      squares.set(cell, square);
    }
    rows.push(line);
  }
  return { rows, squares };
}

/**
 * The rows of a grid, with a label on each square. They are made without templates, because 400 of
 * those would slow the first render and every move.
 */
class Squares extends Directive {
  readonly #grid = memo(gridOf);

  render(
    words: SurfaceWords,
    { game: { position, rules }, color, region, marks }: Figure,
    notes?: ReadonlyMap<Cell, string>,
  ): Element[] {
    const { rows, squares } = this.#grid(region.left, region.right, region.bottom, region.top);
    const corners = openCorners(position, color, rules);
    const empty = words('empty');
    squares.forEach((square, cell) => {
      const move = pieceAt(position, cell);
      const content = move
        ? `${words(move.color)} ${move.piece}`
        : corners.includes(cell)
          ? words(placedBits(position, color) ? 'openCorner' : 'startSquare')
          : isOnBoard(position, cell)
            ? empty
            : words('noSquare');
      const mark = marks.find(({ cells }) => cells.includes(cell));
      const note = mark ? `${words('marked')} ${mark.text ?? ''}` : notes?.get(cell);
      const label = `${square.id}, ${content}${note ? `, ${note}` : ''}`;
      if (square.ariaLabel !== label) square.ariaLabel = label;
    });
    return rows;
  }
}

export const squaresView = directive(Squares);
