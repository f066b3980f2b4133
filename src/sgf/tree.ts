import { quote } from '../engine/errors.js';

/** A record that cannot be read. The message names the place and the cause. */
export class SgfError extends Error {
  override name = 'SgfError';
}

/** Each property's values, by its name in capitals, in the order of the file. */
export type Properties = ReadonlyMap<string, readonly string[]>;

const NO_PROPERTIES: Properties = new Map();

/** One step of a record: usually a move, sometimes a setup or only a comment. */
export class SgfNode {
  /** All that the file says here, unknown properties too. */
  properties = NO_PROPERTIES;
  /** The first continues the line, and the others are variations. */
  children: SgfNode[] = [];
  readonly #text: string;
  readonly #offset: number;

  /** @internal */
  constructor(text: string, offset: number) {
    this.#text = text;
    this.#offset = offset;
  }

  /** Empty if there is none. */
  get comment(): string {
    return this.properties.get('C')?.join('\n') ?? '';
  }

  get mark(): 'good' | 'bad' | undefined {
    return this.properties.has('BM') ? 'bad' : this.properties.has('TE') ? 'good' : undefined;
  }

  /** @internal Runs a step that interprets this node, and gives any fault the node's place. */
  blaming<Result>(step: () => Result): Result {
    try {
      return step();
    } catch (cause) {
      throw faultAt(this.#text, this.#offset, (cause as Error).message, { cause });
    }
  }
}

function faultAt(text: string, offset: number, cause: string, options?: ErrorOptions): SgfError {
  const lines = text.slice(0, offset).split(/\r\n?|\n/);
  const place = `Line ${lines.length}, column ${lines.pop()!.length + 1}`;
  return new SgfError(`${place}: ${cause}`, options);
}

/** Reads the first tree in the text, with a list of open brackets in place of recursion. */
export function readTree(text: string): SgfNode {
  // Punctuation, a name and the bracket of its first value, a further bracket, or anything else.
  const token = /\s*(([(;)])|(\w*)\s*\[|\S*)/y;
  let offset = text.search(/\(\s*;/);
  if (offset < 0) throw new SgfError('This is no game record: it has no "(;" to start one.');

  const top = new SgfNode(text, offset);
  const forks: SgfNode[] = [];
  let node = top;
  let inNode = false;
  let values: string[] | undefined;
  do {
    token.lastIndex = offset;
    const [, word, sign, name] = token.exec(text)!;
    offset = token.lastIndex;
    const start = offset - word.length;
    if (sign) {
      inNode = sign === ';';
      values = undefined;
      if (sign === '(') forks.push(node);
      else node = inNode ? addChild(node, new SgfNode(text, start)) : forks.pop()!;
    } else if (name ? inNode : name === '' && values) {
      const end = endOfValue(text, offset);
      if (end >= text.length) throw faultAt(text, start, 'The record is cut off: "]" is missing.');
      const value = unescaped(text.slice(offset, end));
      if (name) values = node.properties.get(name.toUpperCase()) as string[] | undefined;
      if (values) values.push(value);
      else addProperty(node, name.toUpperCase(), (values = [value]));
      offset = end + 1;
    } else {
      const isCutOff = /^\w*$/.test(text.slice(start).trim());
      const cause = isCutOff
        ? 'The record is cut off: ")" is missing.'
        : `${quote(word)} is out of place. Write a move as ;1[a20,b20].`;
      throw faultAt(text, start, cause);
    }
  } while (forks.length);
  return top.children[0];
}

// An array that is pushed to reserves room for many more, and most nodes have one child.
function addChild(parent: SgfNode, child: SgfNode): SgfNode {
  if (parent.children.length) parent.children.push(child);
  else parent.children = [child];
  return child;
}

function addProperty(node: SgfNode, name: string, values: string[]): void {
  if (!node.properties.size) node.properties = new Map();
  (node.properties as Map<string, string[]>).set(name, values);
}

// A regular expression for this overflows the stack on a long value.
function endOfValue(text: string, offset: number): number {
  while (offset < text.length && text[offset] !== ']') offset += text[offset] === '\\' ? 2 : 1;
  return offset;
}

/** A backslash hides a line end, and keeps any other character as it is. */
const unescaped = (value: string): string =>
  value.replace(/\\\r?\n|\\(.)|(\r\n?)/gs, (_, kept = '', lineEnd) => (lineEnd ? '\n' : kept));

/** A hidden line end follows a carriage return, which would otherwise join the next line feed. */
const escaped = (value: string): string =>
  value.replace(/[\\\]\r]/g, (letter) => (letter === '\r' ? '\\\r\\\n' : `\\${letter}`));

export interface Branch {
  readonly properties: Properties;
  readonly children: readonly Branch[];
}

/** Writes a node to a line. Indenting variations would make a deep tree's text quadratic. */
export function writeTree(root: Branch): string {
  const parts: string[] = [];
  const pending = [')\n', root, '('];
  for (let next; (next = pending.pop());) {
    if (typeof next === 'string') {
      parts.push(next);
      continue;
    }
    let line = ';';
    for (const [name, values] of next.properties) {
      line += `${name}[${values.map(escaped).join('][')}]`;
    }
    parts.push(`${line}\n`);
    const { children } = next;
    if (children.length === 1) pending.push(children[0]);
    else for (const child of [...children].reverse()) pending.push(')\n', child, '(');
  }
  return parts.join('');
}
