import { SgfError } from './file.js';

/**
 * A property's values. If the file had escapes in them, `raw` has its spelling, since an escaped
 * colon is not the colon that parts the halves of a value such as `AP[name:version]`.
 */
export type SgfValues = readonly string[] & { readonly raw?: readonly string[] };

/** Each property's values, by its name in capitals, in the order of the file. */
export type Properties = ReadonlyMap<string, SgfValues>;

const NO_PROPERTIES: Properties = new Map();

/** One step of a record: usually a move, sometimes a setup or only a comment. */
export class SgfNode {
  constructor(
    /** All that the file says here, unknown properties too. */
    public properties = NO_PROPERTIES,
    /** The first continues the line, and the others are variations. */
    public children: SgfNode[] = [],
    /** Where it begins in the file, counted from 1. Both are 0 if no file held it. */
    readonly line = 0,
    readonly column = 0,
  ) {}

  /** Empty if there is none. */
  get comment(): string {
    return this.properties.get('C')?.join('\n') ?? '';
  }

  get mark(): 'good' | 'bad' | undefined {
    return this.properties.has('BM') ? 'bad' : this.properties.has('TE') ? 'good' : undefined;
  }
}

export interface TextPosition {
  readonly line: number;
  readonly column: number;
}

export function errorAt(
  { line, column }: TextPosition,
  message: string,
  cause?: unknown,
): SgfError {
  return new SgfError(line ? `Line ${line}, column ${column}: ${message}` : message, { cause });
}

/** Runs something that interprets a node, and adds the node's line and column to any error. */
export function withPlaceInErrors<Result>(node: SgfNode, interpret: () => Result): Result {
  try {
    return interpret();
  } catch (cause) {
    throw errorAt(node, (cause as Error).message, cause);
  }
}

/** Links nodes with these properties one after another. The list holds the first, if any. */
export const chainOf = (steps: readonly Properties[]): SgfNode[] =>
  steps.reduceRight<SgfNode[]>((rest, properties) => [new SgfNode(properties, rest)], []);

/** The way from a root to a node: which child to take at each node. `[]` is the root itself. */
export type Path = readonly number[];

/** The root, and each node on the way to the end of a path. */
export function nodesAlong(root: SgfNode, path: Path): SgfNode[] {
  const nodes = [root];
  for (const choice of path) {
    const child = nodes[nodes.length - 1].children[choice];
    if (!child) throw new RangeError('The path leads out of the tree.');
    nodes.push(child);
  }
  return nodes;
}

export const nodeAt = (root: SgfNode, path: Path): SgfNode => nodesAlong(root, path)[path.length];

type NodeParts = Partial<Pick<SgfNode, 'properties' | 'children'>>;

export const copyOf = (node: SgfNode, { properties, children }: NodeParts): SgfNode =>
  new SgfNode(properties ?? node.properties, children ?? node.children, node.line, node.column);

// No edit changes a tree. Each gives a new root, which shares all that is off the path with the old.

export function withNode(root: SgfNode, path: Path, change: (node: SgfNode) => NodeParts): SgfNode {
  const nodes = nodesAlong(root, path);
  const last = nodes[path.length];
  return path.reduceRight(
    (child, choice, depth) =>
      copyOf(nodes[depth], {
        children: nodes[depth].children.map((each, index) => (index === choice ? child : each)),
      }),
    copyOf(last, change(last)),
  );
}

/** Sets some of a node's properties, and removes those that are given no values. */
export const withProperties = (
  root: SgfNode,
  path: Path,
  changes: Record<string, SgfValues>,
): SgfNode =>
  withNode(root, path, (node) => ({
    properties: new Map(
      [...new Map([...node.properties, ...Object.entries(changes)])].filter(
        ([, { length }]) => length,
      ),
    ),
  }));

/** Removes a node, with all that follows it. */
export const withoutNode = (root: SgfNode, path: Path): SgfNode =>
  withNode(root, path.slice(0, -1), ({ children }) => ({
    children: children.filter((_, index) => index !== path.at(-1)),
  }));

/** Gives a node another rank among its parent's children. */
export const withRank = (root: SgfNode, path: Path, rank: number): SgfNode =>
  withNode(root, path.slice(0, -1), (parent) => {
    const children = [...parent.children];
    children.splice(rank, 0, ...children.splice(path[path.length - 1], 1));
    return { children };
  });

/** Makes the way to a node the main line. */
export const promoted = (root: SgfNode, path: Path): SgfNode =>
  path.reduceRight(
    (tree, choice, depth) => (choice ? withRank(tree, path.slice(0, depth + 1), 0) : tree),
    root,
  );
