import { html, type TemplateResult } from 'lit/html.js';
import { guard } from 'lit/directives/guard.js';
import { squareOf } from '../../engine/cells.js';
import { arrowKeys, handleKeys } from '../input/keys.js';
import type { Table } from '../modes/table.js';
import { squaresView } from './squares.js';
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
    class="grid"
    role="grid"
    tabindex="0"
    aria-label=${host.words('board')}
    aria-describedby="keys"
    aria-activedescendant=${squareOf(holder.cursor)}
    @pointerdown=${(event: PointerEvent) => pointer.down(event)}
    @click=${(event: MouseEvent) => pointer.clickBoard(event)}
    @keydown=${(event: KeyboardEvent) => handleKeys(event, { ...arrowKeys(step), enter: confirm, ' ': confirm })}
  >
    ${guard([figure, host.words], () => squaresView(host.words, figure))}
  </div>`;
}
