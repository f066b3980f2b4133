import { html, type TemplateResult } from 'lit';
import { turnPoint, turnShapes } from '../../draw/orientation.js';
import { drawPieces } from '../../draw/pieces.js';
import { circle, type Shape, stampCells } from '../../draw/shapes.js';
import { boundsOf, type Cell, squareOf } from '../../engine/cells.js';
import type { Color } from '../../engine/colors.js';
import { cellsOf, type Placement, shapeAt } from '../../engine/move.js';
import { drawingView } from '../ui/drawing.js';
import { iconFor } from '../ui/icons.js';
import type { Holder, Ways } from './holder.js';
import type { SurfaceWords } from './strings.js';

/** A button for each way in which the held piece fits at a corner. They lie over the tray. */
export function waysView(
  words: SurfaceWords,
  holder: Holder,
  color: Color,
  { corner, fits, chosen }: Ways,
): TemplateResult {
  // The number of columns in a low, a wide and a tall tray, with a place for the way back.
  const count = fits.length + 1;
  const [low, wide, tall] = [7, 2.6, 1].map((ratio) =>
    Math.min(count, Math.ceil(Math.sqrt(ratio * count))),
  );
  const wayView = (fit: Placement) =>
    html`<button
      data-key=${fit}
      aria-label=${cellsOf(fit).map(squareOf).join(' ')}
      aria-current=${fit === chosen}
      @click=${() => holder.chooseWay(fit)}
    >
      ${sketchView(color, fit, corner, holder.turns)}
    </button>`;
  return html`<div
    class="ways"
    role="group"
    aria-label=${words('ways', { square: squareOf(corner) })}
  >
    <div .style=${`--bb-low:${low};--bb-wide:${wide};--bb-tall:${tall}`}>
      <button
        data-key="toPieces"
        aria-label=${words('toPieces')}
        @click=${() => holder.closeWays()}
      >
        ${iconFor('back')}
      </button>
      ${fits.map(wayView)}
    </div>
  </div>`;
}

/** The piece as it would lie, with a dot on the square that covers the corner. */
function sketchView(color: Color, fit: Placement, corner: Cell, turns: number): unknown {
  const cells = cellsOf(fit);
  const { left, bottom } = boundsOf(cells);
  const { width, height } = shapeAt(fit);
  const [x, y] = turnPoint([left + width / 2, -bottom - height / 2], turns);
  const side = Math.max(width, height, 3) + 0.3;
  const path = stampCells(circle(0.3), [corner]);
  const dot: Shape = { path, fill: 'dark', stroke: 'light', size: 0.12 };
  const shapes = turnShapes([...drawPieces(color, cells), dot], turns);
  return drawingView([x - side / 2, y - side / 2, side, side], shapes);
}
