import { looseText } from '../../markup/loose-text.js';

const LINE_ELEMENTS = ['DIV', 'P', 'LI', 'TR'];
const UNSEEN_ELEMENTS = ['SCRIPT', 'STYLE', 'NOSCRIPT'];

/** A node's text, with the line breaks that blog editors write as elements. */
function textOf(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? '';
  if (node.nodeName === 'BR') return '\n';
  const text = [...node.childNodes].filter(isContent).map(textOf).join('');
  return LINE_ELEMENTS.includes(node.nodeName) ? `\n${text}\n` : text;
}

/** A slotted child is a caption or a prerendered picture. */
const isContent = (node: Node): boolean =>
  !(node as Element).slot && !UNSEEN_ELEMENTS.includes(node.nodeName);

/** The text of a child `<pre>`, or else any text in the element that is not mere prose. */
export function textInside(element: Element): string {
  const pre = element.querySelector('pre:not([slot], :scope [slot] *)');
  return pre ? textOf(pre) : looseText([...element.childNodes].filter(isContent).map(textOf));
}

/** Whether the parser may still be inside the element, so that its text may be incomplete. */
export function isBeingParsed(element: Element): boolean {
  if (element.ownerDocument.readyState !== 'loading') return false;
  let node: Node | null = element;
  while (node && !node.nextSibling) node = node.parentNode;
  return !node;
}
