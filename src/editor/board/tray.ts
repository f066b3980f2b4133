/** The 21 pieces of a colour as buttons, each of which keeps its place as others go. */
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { drawPieces } from '../../draw/pieces.js';
import { drawingView } from '../../element/ui/drawing.js';
import { arrowKeys, handleKeys } from '../../element/ui/keys.js';
import { clamp } from '../../engine/cells.js';
import type { Color } from '../../engine/colors.js';
import { type Piece, PIECES, type PieceShape, restingShape } from '../../engine/pieces.js';

interface Tray {
  readonly label: string;
  readonly color: Color;
  readonly offered: readonly Piece[];
  readonly pressed: readonly Piece[];
  /** One that is shown as it has been turned. */
  readonly held?: PieceShape;
  pick(piece: Piece, event: MouseEvent): void;
  down?(piece: Piece, event: PointerEvent): void;
}

function pieceView(color: Color, { cells, width, height }: PieceShape): unknown {
  const side = Math.max(width, height, 4);
  return drawingView(
    [(width - side) / 2, -(height + side) / 2, side, side],
    drawPieces(color, cells),
  );
}

/** The tray is one stop of the Tab key, and the arrows move within it. */
function moveFocus(event: KeyboardEvent): void {
  const buttons = [...(event.currentTarget as Element).querySelectorAll<HTMLElement>(':enabled')];
  const step = (columns: number, rows: number) => {
    const index = buttons.indexOf(event.target as HTMLElement) + columns - rows;
    buttons[clamp(index, 0, buttons.length - 1)].focus();
  };
  handleKeys(event, arrowKeys(step));
}

export function pieceButtonsView({
  label,
  color,
  offered,
  pressed,
  held,
  pick,
  down,
}: Tray): TemplateResult {
  const stop = held?.piece ?? offered[0];
  const buttonOf = (piece: Piece) => {
    const shape = held?.piece === piece ? held : restingShape(piece);
    return html`<button
      type="button"
      aria-label=${piece}
      title=${piece}
      aria-pressed=${pressed.includes(piece)}
      tabindex=${piece === stop ? 0 : -1}
      ?disabled=${!offered.includes(piece)}
      @click=${(event: MouseEvent) => pick(piece, event)}
      @pointerdown=${(event: PointerEvent) => offered.includes(piece) && down?.(piece, event)}
    >
      ${guard([color, shape], () => pieceView(color, shape))}
    </button>`;
  };
  return html`<div class="tray" role="toolbar" aria-label=${label} @keydown=${moveFocus}>
    ${PIECES.map(buttonOf)}
  </div>`;
}
