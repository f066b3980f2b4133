/** Takes out of Lit's `css`, `html` and `svg` templates what a browser would ignore. */
import ts from 'typescript';
import { rewrite } from './syntax.mjs';

/** Stands for a `${…}` while the text around it is shortened. */
const HOLE = '\0';

/** Quoted text is set aside first, so that nothing in it changes. */
function minifyCss(text) {
  const quoted = [];
  return text
    .replace(/\/\*.*?\*\/|('[^']*'|"[^"]*")/gs, (_, string) =>
      string && quoted.push(string) ? '"' : '',
    )
    .replace(/[ \t\r\n]+/g, ' ')
    .replace(/ ?([{};,>/!]) ?/g, '$1')
    .replace(/([:(]) /g, '$1')
    .replace(/ \)/g, ')')
    .replace(/;}/g, '}')
    .replace(/(?<![\w.])0\./g, '.')
    .trim()
    .replace(/"/g, () => quoted.shift())
    .replace(/(\[[\w-]+=)'([a-z]+)'\]/g, '$1$2]');
}

/** Space between tags becomes one space, never none, so that the text reads as it does from source. */
function minifyHtml(text) {
  if (/<(pre|textarea)\b/.test(text)) return text;
  const minifyTag = (tag) => tag.replace(/="([\w-]+)"(?=[ >])/g, '=$1').replace(/ >$/, '>');
  return text.replace(/[ \t\r]*\n[ \t\r\n]*/g, ' ').replace(/<[^>]*>/g, minifyTag);
}

const MINIFIERS = new Map([
  ['css', minifyCss],
  ['html', minifyHtml],
  ['svg', minifyHtml],
]);

/** Terser leaves tagged templates as they are, so they are made ASCII here. */
const escape = (text) =>
  text
    .replace(/[\\`]|\$(?=\{)/g, '\\$&')
    .replace(/[^\n -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

export const minifyTemplates = (code) =>
  rewrite(code, (node, replace) => {
    const minify = ts.isTaggedTemplateExpression(node) && MINIFIERS.get(node.tag.getText());
    if (!minify) return;
    const { head = node.template, templateSpans = [] } = node.template;
    const parts = [head, ...templateSpans.map((span) => span.literal)];
    const texts = minify(parts.map((part) => part.text).join(HOLE)).split(HOLE);
    if (texts.length !== parts.length) throw new Error(`A comment holds a \${…}: ${head.text}`);
    parts.forEach((part, index) => {
      const closer = index < templateSpans.length ? '${' : '`';
      replace(part.getStart() + 1, part.end - closer.length, escape(texts[index]));
    });
  });
