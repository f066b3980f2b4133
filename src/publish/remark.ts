import { type DefaultTreeAdapterTypes as Tree, parseFragment } from 'parse5';
import { escaped, tag } from '../draw/svg-markup.js';
import { isBoardFence } from '../markup/markdown.js';
import { attributeOf, SETTING_NAMES } from '../markup/settings.js';
import { type PluginOptions, renderFence } from './fence.js';
import { INLINE_SVG, type Medium } from './picture.js';

/** As much of mdast as the plugin uses. */
interface MarkdownNode {
  type: string;
  lang?: string | null;
  meta?: string | null;
  value?: unknown;
  data?: object;
  children?: MarkdownNode[];
  position?: { start: { line: number; offset?: number } };
}

type Hast =
  | { type: 'text'; value: string }
  | {
      type: 'element';
      tagName: string;
      properties: Record<string, string | true>;
      children: Hast[];
    };

/** HTML has these as switches, and so hast takes an empty one to be off. */
const SWITCHES = ['autoplay', 'loop', 'controls', 'hidden'];

const propertiesOf = (element: Tree.Element) =>
  Object.fromEntries(
    element.attrs.map(({ name, value }) => [
      name,
      !value && SWITCHES.includes(name) ? (true as const) : value,
    ]),
  );

const toHast = (node: Tree.Node): Hast =>
  'tagName' in node
    ? {
        type: 'element',
        tagName: node.tagName,
        properties: propertiesOf(node),
        children: node.childNodes.map(toHast),
      }
    : { type: 'text', value: 'value' in node ? node.value : '' };

/**
 * A sanitiser drops every style, and leaves of a drawing only its letters and numbers. The text
 * alternative then shows in its place, and `<rp>`, which sanitisers keep and browsers hide, hides those.
 */
const SANITISABLE: Medium = {
  ...INLINE_SVG,
  show: (drawing, attributes) =>
    tag('span', { style: 'display:none' }, escaped(drawing.description)) +
    tag('rp', { style: 'display:contents' }, INLINE_SVG.show(drawing, attributes)),
};

/** It parts one board's words from the next's, once its style is dropped. */
const HIDDEN_BREAK = {
  type: 'element',
  tagName: 'br',
  properties: { style: 'display:none' },
  children: [],
};

/** As much of a hast-util-sanitize schema as `withBoards` adds to. */
interface Schema {
  readonly tagNames?: string[] | null;
  readonly strip?: string[] | null;
  readonly attributes?: Record<string, unknown[]> | null;
}

/** A sanitiser's schema that also keeps boards. It allows no style, so they lose their pictures. */
export const withBoards = <Given extends Schema>(schema: Given): Given => ({
  ...schema,
  tagNames: [...(schema.tagNames ?? []), 'blokus-board'],
  strip: [...(schema.strip ?? []), 'svg'],
  attributes: {
    ...schema.attributes,
    // rehype-raw renames attributes as the DOM does.
    'blokus-board': [
      ...SETTING_NAMES.map(attributeOf),
      'autoPlay',
      'data-controls',
      'dataControls',
    ],
  },
});

interface File {
  readonly path?: string;
  toString(): string;
}

/** The parser has decoded the entities in `meta`, after which `&quot;` would end a value. */
function infoOf({ lang, meta, position }: MarkdownNode, source: string): string {
  const opening = /[`~]{3,}(.*)/y;
  opening.lastIndex = position?.start.offset ?? source.length;
  const written = opening.exec(source)?.[1];
  return written && isBoardFence(written) ? written : `${lang} ${meta ?? ''}`;
}

/** Turns each fenced `blokus` block into a prerendered board. It needs no raw HTML allowed. */
export default function blokus(options: PluginOptions = {}) {
  return (tree: MarkdownNode, input: File): void => {
    const file = input.path;
    const source = String(input).replace(/^\ufeff/, '');
    function visit(node: MarkdownNode): void {
      node.children?.forEach(visit);
      if (node.type !== 'code' || !isBoardFence(node.lang ?? '')) return;
      const line = node.position?.start.line;
      const fence = { info: infoOf(node, source), text: String(node.value), file, line };
      const [board] = parseFragment(renderFence(fence, options, SANITISABLE)).childNodes.map(
        toHast,
      );
      if (board.type !== 'element') return;
      node.type = 'blokusBoard';
      node.data = {
        hName: board.tagName,
        hProperties: board.properties,
        hChildren: [...board.children, HIDDEN_BREAK],
      };
    }
    visit(tree);
  };
}
