import { html, type TemplateResult } from 'lit/html.js';
import { guard } from 'lit/directives/guard.js';
import type { Figure } from '../../draw/figure.js';
import { cellsWithin } from '../../draw/marks.js';
import { type Cell, squareOf } from '../../engine/cells.js';
import { openCorners } from '../../engine/contacts.js';
import { arrowKeys, handleKeys } from '../input/keys.js';
import type { Table } from '../modes/table.js';
import type { Words } from '../strings.js';
import { sayWhere } from './tools.js';

/** The squares as a grid for screen readers, which also takes the pointer and the keys. */
export function gridView(table: Table): TemplateResult {
  const { holder, pointer, host, figure } = table;
  const step = (columns: number, rows: number) => {
    holder.step(columns, rows);
    sayWhere(table);
  };
  const confirm = () => (holder.held && !holder.cells ? step(0, 0) : holder.confirm());
  return html`<div
    class="grid ${holder.held ? 'holding' : ''}"
    role="grid"
    tabindex="0"
    aria-label=${host.words('board')}
    aria-describedby="keys"
    aria-activedescendant=${squareOf(holder.cursor)}
    @pointerdown=${(event: PointerEvent) => pointer.down(event)}
    @click=${(event: MouseEvent) => pointer.clickBoard(event)}
    @keydown=${(event: KeyboardEvent) => handleKeys(event, { ...arrowKeys(step), enter: confirm, ' ': confirm })}
  >
    ${guard([figure, host.words], () => rowsView(host.words, figure))}
  </div>`;
}

function rowsView(words: Words, { game, color, region, marks }: Figure): TemplateResult[] {
  const { position, rules } = game;
  const corners = openCorners(position, color, rules);
  const [empty, corner] = [
    words('empty'),
    words(position.placedBits(color) ? 'openCorner' : 'startSquare'),
  ];
  const labelOf = (cell: Cell) => {
    const move = position.pieceAt(cell);
    const content = move
      ? `${words(move.color)} ${move.piece}`
      : corners.includes(cell)
        ? corner
        : position.has(cell)
          ? empty
          : words('noSquare');
    const mark = marks.find(({ cells }) => cells.includes(cell));
    return `${squareOf(cell)}, ${content}${mark ? `, ${words('marked')} ${mark.text ?? ''}` : ''}`;
  };
  const rows = [];
  for (let row = region.top; row >= region.bottom; row--) {
    const cells = cellsWithin({ ...region, top: row, bottom: row });
    rows.push(
      html`<div role="row">
        ${cells.map((cell) => html`<div role="gridcell" id=${squareOf(cell)} aria-label=${labelOf(cell)}></div>`)}
      </div>`,
    );
  }
  return rows;
}
