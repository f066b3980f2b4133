import { html, nothing, svg, type TemplateResult } from 'lit/html.js';
import { guard } from 'lit/directives/guard.js';
import { drawHand, drawPieces } from '../../draw/pieces.js';
import type { Box, Paint, Shape } from '../../draw/shapes.js';
import type { Color } from '../../engine/colors.js';
import type { Piece } from '../../engine/pieces.js';
import { pathView } from './path.js';

const paint = (name?: Paint) => (name ? `var(--${name})` : 'none');

/** Paints are attributes, not styles, so that a strict content security policy allows them. */
function shapeView({ path, text, at, fill, stroke, size, opacity, dashed, part }: Shape): unknown {
  // Browsers have a least font size, so text is set large and scaled down.
  if (at)
    return svg`<text y="5.6" transform="translate(${at.join()}) scale(${size! / 16})" fill=${paint(fill)}>${text}</text>`;
  return (
    path &&
    pathView({
      part,
      d: path,
      fill: paint(fill),
      stroke: stroke && paint(stroke),
      'stroke-width': size,
      'stroke-dasharray': dashed && '.16',
      // `opacity` costs a layer in every frame, so only a part, which a page may restyle, has it.
      opacity: part && opacity,
      'fill-opacity': !part && fill && opacity,
      'stroke-opacity': !part && stroke && opacity,
    })
  );
}

export const shapesView = (shapes: readonly Shape[]): unknown[] => shapes.map(shapeView);

/** Short texts of one style as a single element, which is far quicker to lay out than forty. */
export function labelsView(labels: readonly Shape[]): unknown {
  if (!labels.length) return nothing;
  const [{ size, fill, opacity, part }] = labels;
  const scale = size! / 16;
  const along = (axis: number) =>
    labels
      .flatMap(({ text, at }) =>
        [...text!].map(
          (_, index) => at![axis] / scale + (axis ? 5.6 : 4.8 * (2 * index + 1 - text!.length)),
        ),
      )
      .join();
  return svg`<text part=${part} x=${along(0)} y=${along(1)} transform="scale(${scale})" fill=${paint(fill)} opacity=${opacity}>${labels.map(({ text }) => text).join('')}</text>`;
}

/** A drawing that is only decoration, because text beside it says the same. */
export const drawingView = (box: Box, content: unknown, kind?: string): TemplateResult =>
  html`<svg class=${kind} viewBox=${box.join(' ')} aria-hidden="true">${content}</svg>`;

/** One square of a colour, with its emblem. */
export const swatchView = (color: Color): unknown =>
  guard([color], () => drawingView([0, -1, 1, 1], shapesView(drawPieces(color, [0])), 'swatch'));

/** A hand in small. Its box is at least `height` tall, so that it need not shrink as pieces go. */
export function handView(
  color: Color,
  pieces: readonly Piece[],
  width: number,
  height = 1,
): TemplateResult {
  const hand = drawHand(color, pieces, width);
  return drawingView(
    [0, 0, width, Math.max(height, hand.height)],
    shapesView([hand.shape]),
    'hand',
  );
}
