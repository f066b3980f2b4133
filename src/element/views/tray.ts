import { html, nothing, type TemplateResult } from 'lit/html.js';
import { guard } from 'lit/directives/guard.js';
import { capitalized } from '../../draw/phrases.js';
import { drawPieces } from '../../draw/pieces.js';
import type { Color } from '../../engine/colors.js';
import { shapeAt } from '../../engine/move.js';
import { type Piece, restingShape, type Shape, sizeOf } from '../../engine/pieces.js';
import { clamp } from '../input/held.js';
import { arrowKeys, handleKeys } from '../input/keys.js';
import type { Table } from '../modes/table.js';
import { drawingView, shapesView, swatchView } from './shapes.js';
import { sayWhere } from './tools.js';

/** The hand to pick from. Each piece keeps its place as others go, and the tray is one tab stop. */
export function trayView(table: Table): unknown {
  const { host, game, color, holder, browsed } = table;
  const shape = holder.held?.shape;
  return guard([table, game, color, shape, browsed, host.words], () => {
    const slots = table.start.position.hand(color);
    const hand = game.position.hand(color);
    const fitting = new Set(table.placements.map((placement) => shapeAt(placement).piece));
    const tabStop =
      hand.find((piece) => piece === browsed) ??
      hand.filter((piece) => fitting.has(piece)).pop() ??
      hand[0];
    const slotView = (piece: Piece) =>
      hand.includes(piece)
        ? pieceView(
            table,
            shape?.piece === piece ? shape : restingShape(piece),
            fitting.has(piece),
            piece === tabStop,
          )
        : html`<span></span>`;
    return html`${table.colors.length > 1 ? colorsView(table) : nothing}
      <div
        class="tray ${slots.length > 10 ? 'full' : slots.length > 6 ? 'some' : 'few'}"
        part="tray"
        role="toolbar"
        aria-label=${host.about('tray', color)}
        @keydown=${moveFocus}
        @focusin=${({ target }: Event) => {
          table.browsed = (target as HTMLElement).dataset.piece;
          if (table.browsed !== tabStop) host.redraw();
        }}
      >
        ${slots.map(slotView)}
      </div>`;
  });
}

function pieceView(table: Table, shape: Shape, fits: boolean, tabStop: boolean): TemplateResult {
  const { host, holder, pointer, color } = table;
  const { piece, width, height } = shape;
  const held = holder.held?.shape === shape;
  const label = host.words(fits ? 'piece' : 'deadPiece', { piece, count: sizeOf(piece) });
  const [wide, tall] = [Math.max(width, 4) + 0.2, Math.max(height, 3) + 0.1];
  const onClick = (event: MouseEvent) => {
    if (pointer.endsDrag(event)) return;
    if (held && event.detail) return holder.putBack();
    holder.pick(piece);
    if (event.detail) return;
    // By keyboard or screen reader, the piece goes straight to the board.
    holder.step(0, 0);
    host.focus('.grid');
    sayWhere(table);
  };
  return html`<button
    class=${fits ? '' : 'dead'}
    data-piece=${piece}
    aria-label=${label}
    aria-pressed=${held}
    tabindex=${tabStop ? 0 : -1}
    @pointerdown=${(event: PointerEvent) => pointer.down(event, piece)}
    @click=${onClick}
  >
    ${guard([color, shape], () => drawingView([(width - wide) / 2, -(height + tall) / 2, wide, tall], shapesView(drawPieces(color, shape.cells))))}
  </button>`;
}

/** Left and right go by order; up and down to the nearest piece in another row. */
function moveFocus(event: KeyboardEvent): void {
  const pieces = [...(event.currentTarget as Element).querySelectorAll('button')];
  const from = event.target as HTMLButtonElement;
  const away = (piece: HTMLElement) =>
    Math.hypot(piece.offsetLeft - from.offsetLeft, piece.offsetTop - from.offsetTop);
  const step = (columns: number, rows: number) => {
    const [next = from] = rows
      ? pieces
          .filter((piece) => (from.offsetTop - piece.offsetTop) * rows > 0)
          .sort((a, b) => away(a) - away(b))
      : [pieces[clamp(pieces.indexOf(from) + columns, 0, pieces.length - 1)]];
    next.focus();
  };
  handleKeys(event, arrowKeys(step));
}

const colorsView = (table: Table): TemplateResult =>
  html`<div class="segments">
    ${table.colors.map((color: Color) => {
      const count = table.game.position.hand(color).length;
      return html`<button
        part="button"
        aria-label="${capitalized(table.host.words(color))}, ${table.host.words('toPlace', { count })}"
        aria-pressed=${color === table.color}
        aria-disabled=${!count}
        @click=${() => count && table.choose(color)}
      >
        ${swatchView(color)}${count}
      </button>`;
    })}
  </div>`;
