import { Directive, directive } from 'lit/directive.js';
import { isMotionWelcome, type Motion } from './motion.js';

type Attributes = Readonly<Record<string, string | number | false | undefined>>;

/** An SVG element to be drawn. An attribute with no value is left out. */
export interface SvgNode {
  readonly tag: 'svg' | 'path' | 'text';
  readonly attributes: Attributes;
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
class Drawing extends Directive {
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

export const svgView = directive(Drawing);
