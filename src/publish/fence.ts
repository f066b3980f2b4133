import { parseFragment } from 'parse5';
import { tag } from '../draw/svg-markup.js';
import { quote } from '../engine/errors.js';
import { attributeOf, SETTING_NAMES } from '../markup/settings.js';
import { readBoard } from './board.js';
import { at } from './errors.js';
import { attributesOf } from './page.js';
import { pictureOf } from './picture.js';

export interface PluginOptions {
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
  readonly file?: string;
  readonly line?: number;
}

const LANGUAGE = /^\s*blokus(?=\s|$)/i;
const HTML_NAMES = /^(id|class|style|lang|dir|title|hidden|data-[\w-]+|aria-\w+)$/;
const ATTRIBUTES = SETTING_NAMES.map(attributeOf);

export const isBoardFence = (info: string): boolean => LANGUAGE.test(info);

/** Attributes are written as in HTML, but `marks=c3>d4` and curly quotes need no care. */
function readInfo(info: string): Record<string, string> {
  const written = info
    .replace(LANGUAGE, '')
    .replace(
      /=\s*(?:("[^"]*"|'[^']*')|[“„]([^"]*?)[”“](?=\s|$)|([^\s"']+))/g,
      (_, quoted, curly, bare) => (quoted ? `=${quoted}` : `="${curly ?? bare}"`),
    );
  const [element, extra] = parseFragment(`<b ${written}></b>`).childNodes;
  if (!element || !('attrs' in element) || extra || element.childNodes.length) {
    throw new Error('The attributes cannot be read. Close every quote, as in caption="A corner".');
  }
  const attributes = attributesOf(element);
  const unknown = Object.keys(attributes).find(
    (name) => !ATTRIBUTES.includes(name) && !HTML_NAMES.test(name),
  );
  if (unknown) {
    throw new Error(
      `${quote(unknown)} is no attribute of a board. Put quotes around a value with spaces.`,
    );
  }
  return attributes;
}

/** A block as a prerendered board, which is a diagram unless it says otherwise. */
export function renderFence({ info, text, file, line }: Fence, options: PluginOptions): string {
  const given = at({ file, line }, () => readInfo(info));
  const attributes: Record<string, string> = given.puzzle ? given : { mode: 'diagram', ...given };
  const place = { file, line, textLine: line && line + 1, root: options.root };
  const board = readBoard({ attributes, text, lang: given.lang ?? options.lang }, place);
  // The text goes into the page, which may be published far from a file that `src` names.
  const start = board.text.trim() ? { src: undefined, position: board.text.trimEnd() } : {};
  const style = 'hidden' in given ? given.style : `display:block;${given.style ?? ''}`;
  return tag('blokus-board', { ...attributes, ...start, style }, pictureOf(board));
}
