import { html, svg, type TemplateResult } from 'lit/html.js';
import { Game, type Piece, PIECES } from '../../../src/engine/index.js';
import { emptyGameOf } from '../draft.js';
import type { Editor } from '../editor.js';
import type { Sketch } from '../sketch.js';
import { placeOf } from '../squares.js';
import { sketching } from '../tools.js';
import { optionsOf, selectView } from './controls.js';

/** Every piece can open a game of Duo, so these hold the shape of each. */
const OPENINGS = Game.start({ variant: 'duo' }).legalMoves();

function iconView(piece: Piece): TemplateResult {
  const places = OPENINGS.find((move) => move.piece === piece)?.squares.map(placeOf) ?? [];
  const startFor = (values: number[]) => (Math.min(...values) + Math.max(...values) + 1 - 5.4) / 2;
  const left = startFor(places.map(({ column }) => column));
  const top = startFor(places.map(({ row }) => row));
  return html`<svg viewBox="${left} ${top} 5.4 5.4" aria-hidden="true">
    ${places.map(({ column, row }) => svg`<rect x=${column} y=${row} width=".92" height=".92" />`)}
  </svg>`;
}

export function handView(editor: Editor, sketch: Sketch): TemplateResult {
  const { color, draft } = editor;
  const placed = sketch.position.pieces.filter((move) => move.color === color);
  const toggle = (piece: Piece) =>
    editor.change(sketching(draft, (edited) => edited.toggleInHand(color, piece)));
  const colors = optionsOf(emptyGameOf(draft).colors);
  return html`<div class="fields">
      ${selectView('The hand of', colors, color, (chosen) => editor.chooseColor(chosen))}
    </div>
    <div id="hand" class=${color} role="group" aria-label="Pieces in the hand">
      ${PIECES.map(
        (piece) =>
          html`<button
            type="button"
            aria-pressed=${sketch.hand(color).includes(piece)}
            ?disabled=${placed.some((move) => move.piece === piece)}
            @click=${() => toggle(piece)}
          >
            ${iconView(piece)}${piece}
          </button>`,
      )}
    </div>`;
}
