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
  position?: { start: { line: number } };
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

/** Turns each fenced `blokus` block into a prerendered board. It needs no raw HTML allowed. */
export default function blokus(options: PluginOptions = {}) {
  function visit(node: Node, file?: string): void {
    node.children?.forEach((child) => visit(child, file));
    const info = `${node.lang} ${node.meta ?? ''}`;
    if (node.type !== 'code' || !isBoardFence(info)) return;
    const fence = { info, text: String(node.value), file, line: node.position?.start.line };
    const [board] = parseFragment(renderFence(fence, options)).childNodes.map(toHast);
    if (board.type !== 'element') return;
    node.type = 'blokusBoard';
    node.data = { hName: board.tagName, hProperties: board.properties, hChildren: board.children };
  }
  return (tree: Node, file: { path?: string }): void => visit(tree, file.path);
}
