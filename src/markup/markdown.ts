/** A board as a fenced block of Markdown, for the plugins, `check` and the editor. */

const LANGUAGE = /^\s*blokus(?=[\s{]|$)/i;
/** A fence may stand in a quotation or a list. */
const OPENING = /^([\s>]*(?:(?:[-*+]|\d+[.)])\s[\s>]*)*)(`{3,}(?=[^`]*$)|~{3,})(.*)/;

export const isBoardFence = (info: string): boolean => LANGUAGE.test(info);

const VALUE = /=\s*(?:("[^"]*"|'[^']*')|[“„]([^"]*?)[”“](?=\s|$)|([^\s"']+))/;
const ID_OR_CLASS = /(?<=^|\s)([#.])([^\s"'=]+)/;
const PART = new RegExp(`${VALUE.source}|${ID_OR_CLASS.source}|\\s`, 'g');

/**
 * The attributes after the opening backticks, as HTML would have them, and the classes among them.
 * In a block, `marks=c3>d4`, curly quotes and no-break spaces need no care. The last attributes may
 * stand in braces, as in `{#opening .wide}`, which other Markdown tools take.
 */
export function infoAsHtml(info: string): { html: string; classes: string[] } {
  const classes: string[] = [];
  const html = info
    .replace(LANGUAGE, '')
    .replace(/^((?:"[^"]*"|[^"{])*)(?<!=)\{(.*)\}\s*$/, '$1 $2')
    .replace(PART, (_, quoted, curly, bare, sign, name) => {
      if (sign === '.') classes.push(name);
      if (sign === '#') return `id="${name}"`;
      if (quoted) return `=${quoted}`;
      return (curly ?? bare) === undefined ? ' ' : `="${curly ?? bare}"`;
    });
  return { html, classes };
}

/** A block is a diagram unless it says otherwise. */
export function withBlockMode(given: Readonly<Record<string, string>>): Record<string, string> {
  const hasMode = ['puzzle', 'data-puzzle', 'data-mode'].some((name) => given[name]);
  return hasMode ? given : { mode: 'diagram', ...given };
}

/**
 * The blocks of a Markdown file, for a program that has no Markdown parser, and the rest of the file
 * with all code blanked out.
 */
export function fencesIn(markdown: string) {
  const fences: { info: string; text: string; line: number }[] = [];
  const lines = markdown.replace(/^\ufeff/, '').split(/\r\n?|\n/);
  for (let first = 0; first < lines.length; first++) {
    const [, margin, marks, info] = OPENING.exec(lines[first]) ?? [];
    if (!marks) continue;
    const quotes = new RegExp(`^(?:\\s*> ?){${margin.split('>').length - 1}}`);
    const closing = new RegExp(`${quotes.source}\\s*${marks}${marks[0]}*\\s*$`);
    let end = first + 1;
    while (end < lines.length && quotes.test(lines[end]) && !closing.test(lines[end])) end++;
    const text = lines.slice(first + 1, end).map((line) => line.replace(quotes, ''));
    if (isBoardFence(info)) fences.push({ info, text: text.join('\n'), line: first + 1 });
    lines.fill('', first, end + 1);
  }
  return { fences, rest: lines.join('\n').replace(/(`+).+?\1/g, '') };
}
