/** Finds the text that a board starts from among its children, in a browser and in a build alike. */
import { kindOfText } from '../engine/kind-of-text.js';

interface Tag<Node> {
  /** In lower case. */
  readonly name: string;
  readonly children: readonly Node[];
  attribute(name: string): string | null | undefined;
}

/** Says what a node of the caller's own tree is: an element, or text. A comment is empty text. */
export type Inspect<Node> = (node: Node) => Tag<Node> | string;

/** Blog editors write line breaks as any of these. */
const LINES = ['div', 'li', 'p', 'tr'];
const NOT_TEXT = ['script', 'style', 'noscript', 'button', 'svg'];

/**
 * The text of a `<pre>`, or else whatever is not prose. If a formatter has damaged the text, it gives
 * an error for the writer, to be thrown if the board has nothing else to start from.
 */
export function textInside<Node>(board: Node, inspect: Inspect<Node>): string | Error {
  type Child = Tag<Node> | string;

  /** A slotted child is a caption, a prerendered picture or one of the page's own controls. */
  const childrenOf = (parent: Child): Child[] =>
    (typeof parent === 'string' ? [] : parent.children.map(inspect)).filter(
      (child) =>
        typeof child === 'string' || !(child.attribute('slot') || NOT_TEXT.includes(child.name)),
    );

  function textOf(child: Child): string {
    if (typeof child === 'string') return child;
    if (child.name === 'br') return '\n';
    const text = childrenOf(child).map(textOf).join('');
    if (isToolbar(child, text)) return '';
    return LINES.includes(child.name) ? `\n${text}\n` : text;
  }

  function preIn(parent: Child): Child | undefined {
    for (const child of childrenOf(parent)) {
      const pre = typeof child !== 'string' && child.name === 'pre' ? child : preIn(child);
      if (pre) return pre;
    }
    return undefined;
  }

  const pre = preIn(inspect(board));
  return pre ? textOf(pre) : looseText(childrenOf(inspect(board)).map(textOf));
}

/** Themes add a few words such as "Copy" to every `<pre>`, and not always in a `<button>`. */
const isToolbar = ({ attribute }: Tag<unknown>, text: string): boolean =>
  /button|btn|copy|clipboard|toolbar/i.test(`${attribute('role')} ${attribute('class')}`) &&
  /^[^.#:(]*$/.test(text) &&
  /[^\sbyrg]/i.test(text);

const LABEL = /^\s*(turn|blue|yellow|red|green)\s*:/im;

/** A row may have a typo, or a sign of the writer's own, and must stay to get its message. */
function isPartOfPosition(part: string): boolean {
  const strangeLetters = new Set(part.toLowerCase().match(/[^\P{L}byrg]/gu));
  return LABEL.test(part) || (!!part.trim() && strangeLetters.size < 2);
}

/** Three rows of one length, or six single squares, with nothing but white space between them. */
function hasRows(text: string): boolean {
  let run: string[] = [];
  return text.split(/\s+/).some((word) => {
    if (word.length !== run[0]?.length) run = [];
    run = /^[.#byrg]+$/i.test(word) ? [...run.slice(-5), word] : [];
    return run.length >= (word.length > 1 ? 3 : 6) && /[.#]/.test(run.join(''));
  });
}

/** Whether the heading of a step or a puzzle runs on into what should be the next lines. */
const hasJoinedHeading = (text: string): boolean =>
  (text.match(/^[ \t]*(step|pack|puzzle|chapter) ?:.*/gim) ?? []).some(
    (line) =>
      /\s(text|done|turn|date|moves|solution):|\s(blue|yellow|red|green): ?([A-Z]\d|all\b)/.test(
        line,
      ) || hasRows(line),
  );

/**
 * What a board starts from, given the text of each of its children. Prose for readers without
 * scripts may stand before and after it. Empty if there is only prose.
 */
export function looseText(parts: readonly string[]): string | Error {
  const whole = parts.join('');
  const kind = kindOfText(whole);
  const text = kind && kind !== 'position' ? whole : positionAmong(parts, !!kind);
  if (kind === 'record' || !(hasJoinedHeading(whole) || (!text && hasRows(whole)))) return text;
  return new Error(
    'The text inside the board has lost its line breaks, or its rows run into other words. ' +
      'Put it in a <pre>, which formatters leave alone, with each row on a line of its own.',
  );
}

function positionAmong(parts: readonly string[], isMostlyPosition: boolean): string {
  const whole = parts.join('');
  const kept = parts.map(isPartOfPosition);
  const position = parts.slice(kept.indexOf(true), kept.lastIndexOf(true) + 1).join('');
  // Where the prose is a small share of the whole, it may be a row with several typos.
  const isWholeMeant = isMostlyPosition && !/\p{L}\s+\p{L}/u.test(whole.replace(position, ''));
  return isWholeMeant ? whole : ([position, whole, ...parts].find(kindOfText) ?? '');
}
