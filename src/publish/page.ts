import { type DefaultTreeAdapterTypes as Tree, parse } from 'parse5';
import { looseText } from '../markup/loose-text.js';

/** Marks a picture as ours to replace, and not one that the writer put there. */
export const PRERENDERED = 'data-prerendered';

/** A board as its writer gave it. */
export interface Markup {
  readonly attributes: Readonly<Record<string, string>>;
  /** The text inside it. */
  readonly text: string;
  /** Its own `lang`, or the nearest around it. */
  readonly lang?: string;
}

export interface BoardInPage extends Markup {
  readonly line: number;
  readonly textLine?: number;
  readonly isClosed: boolean;
  readonly hasCaptionMarkup: boolean;
  /** Text that is in no element of its own, and so cannot be hidden by a selector. */
  readonly hasLooseText: boolean;
  /** The offsets between which its picture stands or is to stand. None if the writer gave one. */
  readonly picture?: readonly [start: number, end: number];
}

const isElement = (node: Tree.Node): node is Tree.Element => 'tagName' in node;

export const attributesOf = ({ attrs }: Tree.Element): Record<string, string> =>
  Object.fromEntries(attrs.map(({ name, value }) => [name, value]));

const slotOf = (node: Tree.Node) => (isElement(node) ? attributesOf(node).slot : undefined);

/** Editors write line breaks in all of these ways. */
const LINES = ['div', 'li', 'p', 'tr'];
const UNSEEN = ['script', 'style', 'noscript', '#comment'];

const contentIn = (node: Tree.Node): Tree.Node[] =>
  isElement(node)
    ? node.childNodes.filter((child) => !slotOf(child) && !UNSEEN.includes(child.nodeName))
    : [];

const descendantsOf = (node: Tree.Node): Tree.Node[] =>
  contentIn(node).flatMap((child) => [child, ...descendantsOf(child)]);

function textOf(node: Tree.Node): string {
  if ('value' in node) return node.value;
  const text = node.nodeName === 'br' ? '\n' : contentIn(node).map(textOf).join('');
  return LINES.includes(node.nodeName) ? `\n${text}\n` : text;
}

/** As the element finds it: in a `<pre>`, or else in whatever is not prose. */
function textInside(board: Tree.Element): { text: string; textLine?: number } {
  const nodes = descendantsOf(board);
  const pre = nodes.find((node) => node.nodeName === 'pre');
  const text = pre ? textOf(pre) : looseText(contentIn(board).map(textOf));
  const whole = nodes.find((node) => 'value' in node && node.value === text);
  const endLine = whole?.sourceCodeLocation?.endLine;
  return { text, textLine: endLine && endLine - text.split('\n').length + 1 };
}

function boardOf(element: Tree.Element, lang?: string): BoardInPage {
  const { startLine = 1, startTag, endTag } = element.sourceCodeLocation ?? {};
  const old = element.childNodes.filter(isElement).find((child) => slotOf(child) === 'picture');
  const start = old?.sourceCodeLocation?.startOffset ?? startTag?.endOffset ?? 0;
  const end = old?.sourceCodeLocation?.endOffset ?? start;
  return {
    attributes: attributesOf(element),
    ...textInside(element),
    hasCaptionMarkup: element.childNodes.some((child) => slotOf(child) === 'caption'),
    hasLooseText: element.childNodes.some(
      (child) => 'value' in child && /[^ \t\n]/.test(child.value),
    ),
    lang,
    line: startLine,
    isClosed: !!endTag,
    picture: !old || PRERENDERED in attributesOf(old) ? [start, end] : undefined,
  };
}

/** The boards that a browser would find: not those in comments, scripts or templates. */
export function boardsIn(html: string): BoardInPage[] {
  const boards: BoardInPage[] = [];
  function visit(node: Tree.Node, outerLang?: string): void {
    if (!isElement(node)) return;
    const lang = node.attrs.find(({ name }) => name === 'lang')?.value ?? outerLang;
    if (node.tagName === 'blokus-board') boards.push(boardOf(node, lang));
    else for (const child of node.childNodes) visit(child, lang);
  }
  if (!/<blokus-board/i.test(html)) return [];
  for (const node of parse(html, { sourceCodeLocationInfo: true }).childNodes) visit(node);
  return boards;
}
