import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { drawPieces } from '../../draw/pieces.js';
import { type Box, type Paint, type Point, rounded, type Shape } from '../../draw/shapes.js';
import type { Color } from '../../engine/colors.js';
import { pathView } from './path.js';

const paint = (name?: Paint) => (name ? `var(--bb-${name})` : 'none');

/** Paints are attributes, not styles, so that a strict content security policy allows them. */
function shapeView(shape: Shape): unknown {
  const { path, fill, stroke, size, opacity, dashed, part } = shape;
  if (shape.at) return textView(shape, shape.at);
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

/** Browsers have a least font size, so text is set large and scaled down. */
const textView = ({ text, fill, size = 1, anchor, plain, opacity }: Shape, at: Point) =>
  svg`<text y="5.6" transform="translate(${at.join()}) scale(${size / 16})" fill=${paint(fill)} text-anchor=${anchor ?? 'middle'} font-weight=${plain ? 400 : 700} opacity=${opacity ?? nothing} .textContent=${text}></text>`;

export const shapesView = (shapes: readonly Shape[]): unknown[] => shapes.map(shapeView);

/** Short texts of one style as a single element, which is far quicker to lay out than forty. */
export function labelsView(labels: readonly Shape[]): unknown {
  if (!labels.length) return nothing;
  const [{ size = 1, fill, opacity, part }] = labels;
  const scale = size / 16;
  // Each character is placed by itself.
  const places = labels.flatMap(({ text = '', at: [x, y] = [0, 0] }) =>
    [...text].map((_, index) => [x / scale + 4.8 * (2 * index + 1 - text.length), y / scale + 5.6]),
  );
  const along = (axis: number) => places.map((place) => rounded(place[axis])).join();
  const text = labels.map((label) => label.text).join('');
  return svg`<text part=${part} x=${along(0)} y=${along(1)} transform="scale(${scale})" fill=${paint(fill)} opacity=${opacity} text-anchor="middle" font-weight="700" .textContent=${text}></text>`;
}

/** A drawing that is only decoration, because text beside it says the same. */
export const drawingView = (box: Box, content: unknown, kind?: string): TemplateResult =>
  html`<svg class=${kind} viewBox=${box.join(' ')} aria-hidden="true">${content}</svg>`;

/** One square of a colour, with its emblem. */
export const swatchView = (color: Color): unknown =>
  guard([color], () => drawingView([0, -1, 1, 1], shapesView(drawPieces(color, [0])), 'swatch'));
