import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { squareOf } from '../../engine/cells.js';
import { focusTarget } from '../shell/focus.js';
import { arrowKeys, handleKeys } from '../ui/keys.js';
import { squaresView } from './squares.js';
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
    ${guard([figure, words, notes], () => squaresView(words, figure, notes))}
  </div>`;
}
