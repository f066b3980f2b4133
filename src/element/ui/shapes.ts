import { drawPieces } from '../../draw/pieces.js';
import { type Box, type Paint, rounded, type Shape } from '../../draw/shapes.js';
import type { Color } from '../../engine/colors.js';
import { type SvgNode, svgView } from './drawing.js';
import type { Motion } from './motion.js';

const paint = (name?: Paint) => (name ? `var(--bb-${name})` : 'none');

/** Browsers have a least font size, so text is set at this size and scaled down. */
const FONT_SIZE = 16;
/** At that size: from the middle of a line to its baseline, and the width of a digit. */
const BASELINE = 5.6;
const DIGIT_WIDTH = 9.6;

/** Paints are attributes, not styles, so that a strict content security policy allows them. */
function pathNode(shape: Shape): SvgNode {
  const { path, transform, fill, stroke, size, opacity, dashed, part } = shape;
  const attributes = {
    part,
    d: path,
    transform,
    fill: paint(fill),
    stroke: stroke && paint(stroke),
    'stroke-width': size,
    'stroke-dasharray': dashed && '.16',
    // `opacity` costs a layer in every frame, so only a part, which a page may restyle, has it.
    opacity: part && opacity,
    'fill-opacity': !part && fill && opacity,
    'stroke-opacity': !part && stroke && opacity,
  };
  return { tag: 'path', attributes };
}

function textNode({ text, at, fill, size = 1, anchor, plain, opacity }: Shape): SvgNode {
  const attributes = {
    y: BASELINE,
    transform: `translate(${at}) scale(${size / FONT_SIZE})`,
    fill: paint(fill),
    opacity,
    'text-anchor': anchor ?? 'middle',
    'font-weight': plain ? 400 : 700,
  };
  return { tag: 'text', attributes, text };
}

export const nodesOf = (shapes: readonly Shape[]): SvgNode[] =>
  shapes
    .filter(({ at, path }) => at || path)
    .map((shape) => (shape.at ? textNode : pathNode)(shape));

/** Short texts of one style as a single element, which is far quicker to lay out than forty. */
export function labelsNode(labels: readonly Shape[]): SvgNode {
  const [{ size = 1, fill, opacity, part }] = labels;
  const scale = size / FONT_SIZE;
  // Each character is placed by itself.
  const places = labels.flatMap(({ text = '', at: [x, y] = [0, 0] }) =>
    [...text].map((_, index) => [
      x / scale + DIGIT_WIDTH * (index - (text.length - 1) / 2),
      y / scale + BASELINE,
    ]),
  );
  const [x, y] = [0, 1].map((axis) => places.map((place) => rounded(place[axis])).join());
  const { attributes } = textNode({ fill, opacity });
  return {
    tag: 'text',
    attributes: { ...attributes, part, x, y, transform: `scale(${scale})` },
    text: labels.map((label) => label.text).join(''),
  };
}

/** A drawing that is only decoration, because text beside it says the same. */
export const drawingNode = (box: Box, children: readonly SvgNode[], kind?: string): SvgNode => ({
  tag: 'svg',
  attributes: { class: kind, viewBox: box.join(' '), 'aria-hidden': 'true' },
  children,
});

export const drawingView = (
  box: Box,
  shapes: readonly Shape[],
  kind?: string,
  motion?: Motion,
): unknown => svgView(drawingNode(box, nodesOf(shapes), kind), motion);

const swatches: Partial<Record<Color, SvgNode>> = {};

/** One square of a colour, with its emblem. */
export const swatchView = (color: Color): unknown =>
  svgView(
    (swatches[color] ??= drawingNode([0, -1, 1, 1], nodesOf(drawPieces(color, [0])), 'swatch')),
  );
