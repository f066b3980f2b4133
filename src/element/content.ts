import { quote } from '../engine/errors.js';
import { type Content, positionContent, wholeContent, withMoves } from '../markup/content.js';
import { recordContent } from '../markup/record-content.js';
import type { Settings } from '../markup/settings.js';
import { isSgf, MAX_RECORD_LENGTH } from '../sgf/file.js';

/** The text of the child `<pre>`. Some editors write its line breaks as `<br>`. */
export function textOfPre(element: Element): string {
  const textOf = (node: Node): string =>
    node.nodeName === 'BR'
      ? '\n'
      : node instanceof Text
        ? node.data
        : [...node.childNodes].map(textOf).join('');
  const pre = element.querySelector('pre');
  return pre ? textOf(pre) : '';
}

/** Whether the parser may still be inside the element, so that its `<pre>` may be incomplete. */
export function isBeingParsed(element: Element): boolean {
  let node: Node | null = element;
  while (node && !node.nextSibling) node = node.parentNode;
  return !node && document.readyState === 'loading';
}

export async function fetchText(url: string, signal: AbortSignal): Promise<string> {
  const refuse = (cause: string): never => {
    throw new Error(`${quote(url)} could not be loaded: ${cause}.`);
  };
  const response = await fetch(url, { signal }).catch(() =>
    refuse('the network failed, or its server does not allow this page to read it'),
  );
  if (!response.ok) refuse(`the server answered ${response.status}`);
  if (Number(response.headers.get('content-length')) > MAX_RECORD_LENGTH) refuse('it is over 5 MB');
  const text = await response.text();
  if (/^\s*<[!?a-z]/i.test(text)) refuse('it is a web page, not a position or a record');
  return text.trim() ? text : refuse('it is empty');
}

export const readContent = (text: string, settings: Settings): Content =>
  (isSgf(text) ? recordContent : positionContent)(text, settings);

export const readWholeContent = (text: string, settings: Settings): Content =>
  wholeContent(readContent(text, settings));

export { type Content, withMoves };
