/** A record that cannot be read. The message names the place and the cause. */
export class SgfError extends Error {
  override name = 'SgfError';
}

/** Each property's values, by its name in capitals, in the order of the file. */
export type Properties = ReadonlyMap<string, readonly string[]>;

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

export interface Place {
  readonly line: number;
  readonly column: number;
}

export function errorAt({ line, column }: Place, message: string, cause?: unknown): SgfError {
  return new SgfError(line ? `Line ${line}, column ${column}: ${message}` : message, { cause });
}

/** Runs something that interprets a node, and adds the node's place to any error. */
export function withPlace<Result>(node: SgfNode, interpret: () => Result): Result {
  try {
    return interpret();
  } catch (cause) {
    throw errorAt(node, (cause as Error).message, cause);
  }
}

/** Links nodes with these properties one after another. The list holds the first, if any. */
export const chainOf = (steps: readonly Properties[]): SgfNode[] =>
  steps.reduceRight<SgfNode[]>((rest, properties) => [new SgfNode(properties, rest)], []);
