import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Figure } from '../../draw/figure.js';
import { drawHand } from '../../draw/pieces.js';
import type { Color } from '../../engine/colors.js';
import type { Piece } from '../../engine/pieces.js';
import { drawingView } from './drawing.js';

/** A hand in small. Its box is at least `height` tall, so that it need not shrink as pieces go. */
export function handView(
  color: Color,
  pieces: readonly Piece[],
  width: number,
  height = 1,
): unknown {
  const hand = drawHand(color, pieces, width);
  const box = [0, 0, width, Math.max(height, hand.height)] as const;
  return drawingView(box, [hand.shape], 'hand');
}

/** Hands that only paper shows, where nobody can press a button to see them. */
export function printedHandsView(figure: Figure, colors: readonly Color[]): unknown {
  // Several are set smaller, so that they share a page with the board.
  const width = colors.length > 1 ? 54 : 36;
  return guard([figure], () =>
    colors.map(
      (color) =>
        html`<div class="printed">
          ${handView(color, figure.game.position.hand(color), width)}
        </div>`,
    ),
  );
}
