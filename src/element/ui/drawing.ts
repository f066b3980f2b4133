import { Directive, directive } from 'lit/directive.js';
import { drawPieces } from '../../draw/pieces.js';
import { type Box, type Paint, rounded, type Shape } from '../../draw/shapes.js';
import type { Color } from '../../engine/colors.js';
import { isMotionWelcome, type Motion } from './motion.js';

type NodeAttributes = Readonly<Record<string, string | number | false | undefined>>;

/** An SVG element to be drawn. An attribute with no value is left out. */
export interface SvgNode {
  readonly tag: 'svg' | 'path' | 'text';
  readonly attributes: NodeAttributes;
  /** Set through the CSSOM, which a content security policy allows. */
  readonly style?: string;
  readonly text?: string;
  readonly children?: readonly SvgNode[];
}

const NOTHING_DRAWN = { attributes: {}, children: [] };

export const createSvg = (tag: SvgNode['tag']): SVGElement =>
  document.createElementNS('http://www.w3.org/2000/svg', tag);

/** Changes an element from one node to another, and touches only what differs. */
export function patch(
  element: SVGElement,
  node: SvgNode,
  drawn: Omit<SvgNode, 'tag'> = NOTHING_DRAWN,
): void {
  for (const name in node.attributes) {
    const value = node.attributes[name];
    if (value === drawn.attributes[name]) continue;
    if (value) element.setAttribute(name, String(value));
    else element.removeAttribute(name);
  }
  for (const name in drawn.attributes)
    if (!(name in node.attributes)) element.removeAttribute(name);
  if (node.style !== drawn.style) element.style.cssText = node.style ?? '';
  if (node.text !== drawn.text) element.textContent = node.text ?? '';

  const [children, before] = [node.children ?? [], drawn.children ?? []];
  children.forEach((child, index) => {
    if (child === before[index]) return;
    const current = element.children[index] as SVGElement | undefined;
    if (current && child.tag === before[index].tag) return patch(current, child, before[index]);
    const created = createSvg(child.tag);
    patch(created, child);
    if (current) current.replaceWith(created);
    else element.append(created);
  });
  for (let count = before.length; count > children.length; count--) element.lastChild?.remove();
}

/** A drawing has dozens of paths, and a template would keep a binding for each attribute of each. */
class DrawingDirective extends Directive {
  readonly #element = createSvg('svg');
  #drawn?: SvgNode;
  #played: unknown;

  render(node: SvgNode, motion?: Motion): Element {
    if (node !== this.#drawn) patch(this.#element, node, this.#drawn);
    this.#drawn = node;
    // A motion may measure the page, so it waits until all else is drawn.
    if (motion && motion.key !== this.#played && isMotionWelcome())
      queueMicrotask(() => motion.play(this.#element));
    this.#played = motion?.key;
    return this.#element;
  }
}

export const svgView = directive(DrawingDirective);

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
