import { type DefaultTreeAdapterTypes as Tree, parseFragment } from 'parse5';
import { isBoardFence, type PluginOptions, renderFence } from './fence.js';
import { attributesOf } from './page.js';

/** As much of mdast as the plugin uses. */
interface Node {
  type: string;
  lang?: string | null;
  meta?: string | null;
  value?: unknown;
  data?: object;
  children?: Node[];
  position?: { start: { line: number; offset?: number } };
}

type Hast =
  | { type: 'text'; value: string }
  | { type: 'element'; tagName: string; properties: Record<string, string>; children: Hast[] };

const toHast = (node: Tree.Node): Hast =>
  'tagName' in node
    ? {
        type: 'element',
        tagName: node.tagName,
        properties: attributesOf(node),
        children: node.childNodes.map(toHast),
      }
    : { type: 'text', value: 'value' in node ? node.value : '' };

interface File {
  readonly path?: string;
  toString(): string;
}

/** The parser has decoded the entities in `meta`, after which `&quot;` would end a value. */
function infoOf({ lang, meta, position }: Node, source: string): string {
  const opening = /[`~]{3,}(.*)/y;
  opening.lastIndex = position?.start.offset ?? source.length;
  const written = opening.exec(source)?.[1];
  return written && isBoardFence(written) ? written : `${lang} ${meta ?? ''}`;
}

/** Turns each fenced `blokus` block into a prerendered board. It needs no raw HTML allowed. */
export default function blokus(options: PluginOptions = {}) {
  return (tree: Node, input: File): void => {
    const file = input.path;
    const source = String(input).replace(/^\ufeff/, '');
    function visit(node: Node): void {
      node.children?.forEach(visit);
      if (node.type !== 'code' || !isBoardFence(node.lang ?? '')) return;
      const line = node.position?.start.line;
      const fence = { info: infoOf(node, source), text: String(node.value), file, line };
      const [board] = parseFragment(renderFence(fence, options)).childNodes.map(toHast);
      if (board.type !== 'element') return;
      node.type = 'blokusBoard';
      node.data = {
        hName: board.tagName,
        hProperties: board.properties,
        hChildren: board.children,
      };
    }
    visit(tree);
  };
}
