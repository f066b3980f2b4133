import { parseFragment } from 'parse5';
import { tag } from '../draw/svg-markup.js';
import { quote } from '../engine/errors.js';
import { attributeOf, SETTING_NAMES, type Settings } from '../markup/settings.js';
import { type BuildOptions, type WrittenBoard, readBoard } from './board.js';
import { at } from './errors.js';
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

const LANGUAGE = /^\s*blokus(?=[\s{]|$)/i;
/** A fence may stand in a quotation or a list. */
const OPENING = /^([\s>]*(?:(?:[-*+]|\d+[.)])\s[\s>]*)*)(`{3,}(?=[^`]*$)|~{3,})(.*)/;
const HTML_NAMES = /^(id|class|style|lang|dir|title|hidden|data-[\w-]+|aria-\w+)$/;
const ATTRIBUTES = SETTING_NAMES.map(attributeOf);

export const isBoardFence = (info: string): boolean => LANGUAGE.test(info);

const VALUE = /=\s*(?:("[^"]*"|'[^']*')|[“„]([^"]*?)[”“](?=\s|$)|([^\s"']+))/;
const ID_OR_CLASS = /(?<=^|\s)([#.])([^\s"'=]+)/;
const PART = new RegExp(`${VALUE.source}|${ID_OR_CLASS.source}|\\s`, 'g');

/**
 * Attributes are written as in HTML, but `marks=c3>d4`, curly quotes and no-break spaces need no care.
 * The last of them may stand in braces, as in `{#opening .wide}`, which other Markdown tools take.
 */
function readInfo(info: string): Record<string, string> {
  const classes: string[] = [];
  const written = info
    .replace(LANGUAGE, '')
    .replace(/^((?:"[^"]*"|[^"{])*)(?<!=)\{(.*)\}\s*$/, '$1 $2')
    .replace(PART, (_, quoted, curly, bare, sign, name) => {
      if (sign === '.') classes.push(name);
      if (sign === '#') return `id="${name}"`;
      if (quoted) return `=${quoted}`;
      return (curly ?? bare) === undefined ? ' ' : `="${curly ?? bare}"`;
    });
  const [element, extra] = parseFragment(`<b ${written}></b>`).childNodes;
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

/** The board that a block describes, which is a diagram unless it says otherwise. */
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
  const hasMode = ['puzzle', 'data-puzzle', 'data-mode'].some((name) => given[name]);
  return { attributes: hasMode ? given : { mode: 'diagram', ...given }, text };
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

/**
 * The blocks of a Markdown file, for a program that has no Markdown parser, and the rest of the file
 * with all code blanked out.
 */
export function fencesIn(markdown: string) {
  const fences: (Fence & { line: number })[] = [];
  const lines = markdown.replace(/^\ufeff/, '').split(/\r\n?|\n/);
  for (let first = 0; first < lines.length; first++) {
    const [, margin, marks, info] = OPENING.exec(lines[first]) ?? [];
    if (!marks) continue;
    const quotes = new RegExp(`^(?:\\s*>){${margin.split('>').length - 1}}`);
    const closing = new RegExp(`${quotes.source}\\s*${marks}${marks[0]}*\\s*$`);
    let end = first + 1;
    while (end < lines.length && quotes.test(lines[end]) && !closing.test(lines[end])) end++;
    const text = lines.slice(first + 1, end).map((line) => line.replace(quotes, ''));
    if (isBoardFence(info)) fences.push({ info, text: text.join('\n'), line: first + 1 });
    lines.fill('', first, end + 1);
  }
  return { fences, rest: lines.join('\n').replace(/(`+).+?\1/g, '') };
}
