import { type DefaultTreeAdapterTypes as Tree, parse } from 'parse5';
import { kindOfText } from '../engine/kind-of-text.js';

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
  /** The offsets between which its picture stands or is to stand. None if the writer gave one. */
  readonly picture?: readonly [start: number, end: number];
}

const isElement = (node: Tree.Node): node is Tree.Element => 'tagName' in node;

export const attributesOf = ({ attrs }: Tree.Element): Record<string, string> =>
  Object.fromEntries(attrs.map(({ name, value }) => [name, value]));

const isUnslotted = (node: Tree.Node) => !isElement(node) || !('slot' in attributesOf(node));

/** Editors write line breaks in all of these ways. */
const LINES = new Set(['br', 'div', 'li', 'p', 'pre', 'tr']);

function textOf(node: Tree.Node): string {
  if (!isElement(node)) return 'value' in node ? node.value : '';
  const text = node.childNodes.map(textOf).join('');
  return LINES.has(node.tagName) ? `${text}\n` : text;
}

const descendantsOf = (nodes: readonly Tree.Node[]): Tree.Node[] =>
  nodes.flatMap((node) => [node, ...(isElement(node) ? descendantsOf(node.childNodes) : [])]);

/** A `<pre>`, or else whatever loose text is not prose. */
function contentOf(board: Tree.Element): { text: string; textLine?: number } {
  const children = board.childNodes.filter(isUnslotted);
  const pre = descendantsOf(children).find((node) => node.nodeName === 'pre');
  const nodes = pre && isElement(pre) ? pre.childNodes : children;
  const text = nodes.map(textOf).join('');
  if (!pre && !kindOfText(text)) return { text: '' };
  const [only, ...others] = descendantsOf(nodes).filter((node) => node.nodeName !== 'code');
  const endLine = others.length ? undefined : only?.sourceCodeLocation?.endLine;
  return { text, textLine: endLine && endLine - text.split('\n').length + 1 };
}

function boardOf(element: Tree.Element, lang?: string): BoardInPage {
  const { startLine = 1, startTag, endTag } = element.sourceCodeLocation ?? {};
  const old = element.childNodes
    .filter(isElement)
    .find((child) => attributesOf(child).slot === 'picture');
  const start = old?.sourceCodeLocation?.startOffset ?? startTag?.endOffset ?? 0;
  const end = old?.sourceCodeLocation?.endOffset ?? start;
  return {
    attributes: attributesOf(element),
    ...contentOf(element),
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
