import { quote } from '../engine/errors.js';
import type { Work } from '../engine/slices.js';
import { checkLength, SgfError } from './file.js';
import { errorAt, SgfNode, type TextPosition } from './tree.js';

/** With this, no single node takes long to interpret. */
const MAX_VALUES = 10_000;

/** 5 MB of moves are fewer. With more, collecting garbage alone would hold up a page. */
const MAX_NODES = 400_000;

const TOKENS_PER_PAUSE = 1000;

/** The trees of a file, up to the first that is malformed. */
export interface Trees {
  readonly roots: readonly SgfNode[];
  /** What is wrong with that one, and the text from its start to the end of the file. */
  readonly unread?: { readonly fault: SgfError; readonly text: string };
}

/** Reads at most so many trees. Throws an `SgfError` unless the first can be read. */
export function* readingTrees(text: string, most = Infinity): Work<Trees> {
  checkLength(text.length);
  const roots: SgfNode[] = [];
  const opening = /\(\s*;/g;
  const scanner = { text, offset: 0, nodeCount: 0, placeOf: placeFinder(text) };
  try {
    for (let found; roots.length < most && (found = opening.exec(text)); yield) {
      scanner.offset = found.index;
      roots.push(yield* readingTree(scanner));
      opening.lastIndex = scanner.offset;
    }
  } catch (fault) {
    if (!(fault instanceof SgfError && roots.length)) throw fault;
    return { roots, unread: { fault, text: text.slice(scanner.offset) } };
  }
  if (!roots.length) throw new SgfError('This is no game record: it has no "(;" to start one.');
  return { roots };
}

interface Scanner {
  readonly text: string;
  offset: number;
  nodeCount: number;
  placeOf(offset: number): TextPosition;
}

/** Reads one tree, with a list of open brackets in place of recursion. */
function* readingTree(scanner: Scanner): Work<SgfNode> {
  // Punctuation, a name and the bracket of its first value, a further bracket, or anything else.
  const token = /\s*(([(;)])|(\w*)\s*\[|\S*)/y;
  const { text, placeOf } = scanner;
  let { offset } = scanner;
  const top = new SgfNode();
  const forks: SgfNode[] = [];
  let node = top;
  let inNode = false;
  let properties: Map<string, string[]> | undefined;
  let values: string[] | undefined;
  let [tokens, valueCount] = [0, 0];
  do {
    if (++tokens % TOKENS_PER_PAUSE === 0) yield;
    token.lastIndex = offset;
    const [skipped = '', word = '', sign, name] = token.exec(text) ?? [];
    offset += skipped.length;
    const place = placeOf(offset - word.length);
    if (sign) {
      inNode = sign === ';';
      if (inNode && ++scanner.nodeCount > MAX_NODES) {
        throw new SgfError(`A record has at most ${MAX_NODES} nodes.`);
      }
      [properties, values, valueCount] = [undefined, undefined, 0];
      if (sign === '(') forks.push(node);
      else node = inNode ? addChild(node, place) : (forks.pop() ?? top);
    } else if (name ? inNode : name === '' && values) {
      if (++valueCount > MAX_VALUES)
        throw errorAt(node, `A node has at most ${MAX_VALUES} values.`);
      const { value, end } = yield* readingValue(text, offset);
      if (text[end] !== ']') throw errorAt(place, 'The record is cut off: "]" is missing.');
      node.properties = properties ??= new Map();
      if (name) values = properties.get(name.toUpperCase());
      if (values) values.push(value);
      else properties.set(name.toUpperCase(), (values = [value]));
      keepSpelling(values, text.slice(offset, end));
      offset = end + 1;
    } else {
      const isCutOff = /^\w*$/.test(text.slice(offset - word.length).trim());
      throw errorAt(
        place,
        isCutOff
          ? 'The record is cut off: ")" is missing.'
          : `${quote(word)} is out of place. Write a move as ;1[a20,b20].`,
      );
    }
  } while (forks.length);
  scanner.offset = offset;
  return top.children[0];
}

/** Notes how the last of the values was spelt, unless none of them has an escape. */
function keepSpelling(values: string[] & { raw?: string[] }, spelling: string): void {
  if (values.raw) values.raw.push(spelling);
  else if (spelling.includes('\\')) {
    Object.defineProperty(values, 'raw', { value: [...values.slice(0, -1), spelling] });
  }
}

/** Gives the places of ever later offsets, and so reads the text only once. */
function placeFinder(text: string): (offset: number) => TextPosition {
  let [read, line, lineStart] = [0, 1, 0];
  return (offset) => {
    for (; read < offset; read++) {
      if (text[read] === '\n' || (text[read] === '\r' && text[read + 1] !== '\n')) {
        line++;
        lineStart = read + 1;
      }
    }
    return { line, column: offset - lineStart + 1 };
  };
}

function addChild(parent: SgfNode, { line, column }: TextPosition): SgfNode {
  const child = new SgfNode(undefined, [], line, column);
  // An array that is pushed to reserves room for many more, and most nodes have one child.
  if (parent.children.length) parent.children.push(child);
  else parent.children = [child];
  return child;
}

/** Plain text, then perhaps a hidden line end, an escaped character or a carriage return. */
const VALUE_PART = /([^\\\]\r]*)(?:\\(?:\r\n?|\n\r?)|\\(.)|(\r\n?))?/sy;

/** Reads up to the closing bracket, or to the end of the text if there is none. */
function* readingValue(text: string, offset: number): Work<{ value: string; end: number }> {
  let value = '';
  for (let parts = 1; text[offset] !== ']'; parts++) {
    if (parts % TOKENS_PER_PAUSE === 0) yield;
    VALUE_PART.lastIndex = offset;
    const [whole, plain, escaped = '', lineEnd] = VALUE_PART.exec(text) ?? [];
    if (!whole) break;
    value += plain + (lineEnd ? '\n' : escaped);
    offset += whole.length;
  }
  return { value, end: offset };
}
