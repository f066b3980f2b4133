import { parseFragment } from 'parse5';
import { tag } from '../draw/svg-markup.js';
import { quote } from '../engine/errors.js';
import { infoAsHtml, withBlockMode } from '../markup/markdown.js';
import { attributeOf, SETTING_NAMES, type Settings } from '../markup/settings.js';
import { type BuildOptions, readBoard, type WrittenBoard } from './board.js';
import { at } from './messages.js';
import { attributesOf } from './page.js';
import { INLINE_SVG, pictureOf } from './picture.js';

export interface PluginOptions extends BuildOptions {
  /** The language of the pictures' own words, unless a block has a `lang`. */
  readonly lang?: string;
  /** The folder that a `src` with a leading `/` starts from. */
  readonly root?: string;
}

/** A fenced block of Markdown. */
export interface Fence {
  /** What follows the opening backticks. */
  readonly info: string;
  readonly text: string;
  /** Those that another plugin has taken out of `info`. */
  readonly attributes?: Readonly<Record<string, string>>;
  readonly file?: string;
  readonly line?: number;
}

const HTML_NAMES = /^(id|class|style|lang|dir|title|hidden|data-[\w-]+|aria-\w+)$/;
const ATTRIBUTES = SETTING_NAMES.map(attributeOf);

function readInfo(info: string): Record<string, string> {
  const { html, classes } = infoAsHtml(info);
  const [element, extra] = parseFragment(`<b ${html}></b>`).childNodes;
  if (!element || !('attrs' in element) || extra || element.childNodes.length) {
    throw new Error('The attributes cannot be read. Close every quote, as in caption="A corner".');
  }
  return joined(attributesOf(element), classes.length ? { class: classes.join(' ') } : {});
}

const joined = (
  one: Record<string, string>,
  other: Record<string, string>,
): Record<string, string> => ({
  ...one,
  ...other,
  ...(one.class && other.class ? { class: `${one.class} ${other.class}` } : {}),
});

/** The board that a block describes. */
export function markupOf({ info, text, attributes = {} }: Fence): WrittenBoard {
  const given = joined(readInfo(info), attributes);
  const unknown = Object.keys(given).find(
    (name) => !ATTRIBUTES.includes(name) && !HTML_NAMES.test(name),
  );
  if (unknown) {
    throw new Error(
      `${quote(unknown)} is no attribute of a board. Put quotes around a value with spaces.`,
    );
  }
  return { attributes: withBlockMode(given), text };
}

/** Minifiers take `controls` and the switches for HTML's own, and cut their values off. */
function safeFromMinifiers(
  { controls, ...others }: WrittenBoard['attributes'],
  settings: Settings,
) {
  const off = SETTING_NAMES.filter((name) => settings[name] === false).map(attributeOf);
  const kept = Object.entries(others).filter(([name]) => !off.includes(name));
  return { ...Object.fromEntries(kept), ...(controls && { 'data-controls': controls }) };
}

/** A block as a prerendered board. */
export function renderFence(fence: Fence, options: PluginOptions, medium = INLINE_SVG): string {
  const { file, line } = fence;
  const markup = at({ file, line }, () => markupOf(fence));
  const { attributes } = markup;
  const location = { file, line, textLine: line && line + 1, root: options.root };
  const board = readBoard({ ...markup, lang: attributes.lang ?? options.lang }, location, options);
  // The text goes into the page, which may be published far from a file that `src` names.
  const start = board.text.trim() ? { src: undefined, position: board.text.trimEnd() } : {};
  const style =
    'hidden' in attributes ? attributes.style : `display:block;${attributes.style ?? ''}`;
  const html = tag(
    'blokus-board',
    { ...safeFromMinifiers(attributes, board.settings), ...start, style },
    pictureOf(board, medium),
  );
  // The page may yet be compiled as a template, in which `{{` would begin an expression.
  return html.replaceAll('{', '&#123;');
}
