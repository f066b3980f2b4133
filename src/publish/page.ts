/** Finds the boards of an HTML page, and puts their pictures into it. */
import { isUtf8 } from 'node:buffer';
import { defaultTreeAdapter, type DefaultTreeAdapterTypes as Tree, parse } from 'parse5';
import { type Inspect, textInside } from '../markup/inner-text.js';
import { type BuildOptions, readBoard, type WrittenBoard } from './board.js';
import type { SitePaths } from './files.js';
import { at, BoardError } from './messages.js';
import { type Medium, pictureOf } from './picture.js';
import { PRERENDERED, type Siblings } from './picture-styles.js';

/** Within these, any page is read in under 1 GB. `npm run bench prerender` tries the worst. */
export const PAGE_LIMITS = {
  characters: 15_000_000,
  words: 1_000_000,
  nodes: 500_000,
  depth: 1000,
};

const BOARD_TAG = /<blokus-board/i;

interface BoardInPage extends WrittenBoard, Siblings {
  readonly line: number;
  readonly textLine?: number;
  readonly isClosed: boolean;
  /** The `href` of the page's `<base>`. */
  readonly base?: string;
  /** The offsets between which its picture stands or is to stand. None if the writer gave one. */
  readonly picture?: readonly [start: number, end: number];
}

const isElement = (node: Tree.Node): node is Tree.Element => 'tagName' in node;

export const attributesOf = ({ attrs }: Tree.Element): Record<string, string> =>
  Object.fromEntries(attrs.map(({ name, value }) => [name, value]));

const slotOf = (node: Tree.Node) => (isElement(node) ? attributesOf(node).slot : undefined);

const inspect: Inspect<Tree.Node> = (node) =>
  isElement(node)
    ? {
        name: node.tagName,
        attribute: (name) => attributesOf(node)[name],
        children: node.childNodes,
      }
    : 'value' in node
      ? node.value
      : '';

const descendantsOf = (node: Tree.Node): Tree.Node[] =>
  isElement(node)
    ? node.childNodes
        .filter((child) => !slotOf(child))
        .flatMap((child) => [child, ...descendantsOf(child)])
    : [];

/** The text inside a board, and the line that it begins on if it stands in the file in one piece. */
function locatedText(board: Tree.Element): Pick<BoardInPage, 'text' | 'textLine'> {
  const text = textInside(board, inspect);
  if (text instanceof Error) return { text };
  const whole = descendantsOf(board).find((node) => 'value' in node && node.value === text);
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
    ...locatedText(element),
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

function checkLimit(count: number, limit: keyof typeof PAGE_LIMITS): void {
  if (count <= PAGE_LIMITS[limit]) return;
  const most = PAGE_LIMITS[limit].toLocaleString('en');
  const causes = {
    characters: `A page with boards has at most ${most} characters, with its pictures.`,
    words: `A page with boards has at most ${most} words.`,
    nodes: `A page with boards has at most ${most} elements, attributes and comments.`,
    depth: `Its elements are nested more than ${most} deep. Look for a missing end tag.`,
  };
  throw new RangeError(causes[limit]);
}

/** Nodes are counted as they are made, since a browser's repairs can make many from few tags. */
function parseWithinLimits(html: string): Tree.Document {
  checkLimit(html.length, 'characters');
  const text = html.replace(/<[a-z][^>]*/gi, '');
  checkLimit(text.split(/[\s\0]+/, PAGE_LIMITS.words + 1).length, 'words');
  let [nodes, depth] = [0, 0];
  const treeAdapter: typeof defaultTreeAdapter = {
    ...defaultTreeAdapter,
    createElement(name, namespace, attributes) {
      checkLimit((nodes += 1 + attributes.length), 'nodes');
      return defaultTreeAdapter.createElement(name, namespace, attributes);
    },
    createCommentNode(comment) {
      checkLimit(++nodes, 'nodes');
      return defaultTreeAdapter.createCommentNode(comment);
    },
    onItemPush: () => checkLimit(++depth, 'depth'),
    onItemPop: () => void depth--,
  };
  return parse(html, { sourceCodeLocationInfo: true, treeAdapter });
}

/** The boards that a browser would find: not those in comments, scripts or templates. */
export function boardsInPage(html: string): BoardInPage[] {
  const boards: BoardInPage[] = [];
  let base: string | undefined;
  function visit(node: Tree.Node, outerLang?: string): void {
    if (!isElement(node)) return;
    const lang = node.attrs.find(({ name }) => name === 'lang')?.value ?? outerLang;
    if (node.tagName === 'base') base ??= attributesOf(node).href;
    if (node.tagName === 'blokus-board') boards.push(boardOf(node, lang));
    else for (const child of node.childNodes) visit(child, lang);
  }
  if (BOARD_TAG.test(html)) for (const node of parseWithinLimits(html).childNodes) visit(node);
  return boards.map((board) => ({ ...board, base }));
}

/** The text of a page's file, or undefined if it has no board and so is none of our business. */
export function decodePage(bytes: Buffer): string | undefined {
  // UTF-16 has a zero beside each letter of the tag, whichever byte comes first.
  const isWide = [0, 1].some((skip) => BOARD_TAG.test(bytes.toString('utf16le', skip)));
  if (isWide) throw new Error('It is UTF-16. Save it as UTF-8.');
  if (!BOARD_TAG.test(bytes.toString('latin1'))) return undefined;
  if (!isUtf8(bytes)) throw new Error('It is not UTF-8. Save it as UTF-8.');
  return bytes.toString();
}

export const UNCLOSED =
  'The board has no end tag. Write </blokus-board>, and keep a board that holds a <pre> out of any <p>.';

/** The page with a picture in every board, and how many that is. It writes nothing. */
export function renderPage(html: string, options: SitePaths & BuildOptions, medium: Medium) {
  const { file, root } = options;
  let { length } = html;
  // A browser may move a misplaced element, so the order of the tree need not be that of the text.
  const pictures = at({ file }, () => boardsInPage(html))
    .flatMap((markup) => {
      const { picture, line, textLine, base } = markup;
      if (!markup.isClosed) throw new BoardError(UNCLOSED, { file, line });
      const board = readBoard(markup, { file, root, base, line, textLine }, options);
      if (!picture) return [];
      const [start, end] = picture;
      const text = at({ file, line }, () => pictureOf(board, medium, markup));
      length += text.length - (end - start);
      at({ file }, () => checkLimit(length, 'characters'));
      return { start, end, text };
    })
    .sort((one, other) => one.start - other.start);

  const parts = pictures.map(
    ({ start, text }, index) => html.slice(pictures[index - 1]?.end, start) + text,
  );
  return { html: parts.join('') + html.slice(pictures.at(-1)?.end), count: pictures.length };
}
