import { cleanNotation } from './clean.js';

/** A value as it appears in a message: quoted, and cut short if it is long. */
export function quote(value: unknown): string {
  const text = String(value);
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}

/** What `attempt` returns, or undefined if it throws. */
export function unlessThrown<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

/** Text that was meant as a move and does not name squares. */
export class NotationError extends Error {
  override name = 'NotationError';
}

/** Position text that cannot be read. The message names the line and the cause. */
export class PositionError extends Error {
  override name = 'PositionError';

  /** Counted from 1. Absent if the fault is not in one line. */
  readonly line?: number;

  constructor(cause: string, line?: number) {
    super(line ? `Line ${line}: ${cause}` : cause);
    this.line = line;
  }
}

/** Picks one of the allowed values, whatever the case and spacing. The first is the default. */
export function oneOf<Value>(name: string, allowed: readonly Value[], given: unknown): Value {
  if (allowed.includes(given as Value)) return given as Value;
  const word = cleanNotation(String(given ?? allowed[0]))
    .trim()
    .toLowerCase();
  const value = allowed.find((each) => String(each) === word);
  if (value !== undefined) return value;
  throw new RangeError(`${name} cannot be ${quote(given)}. Use ${allowed.join(', ')}.`);
}

/** The same for a list, whose words stand between spaces, commas or semicolons. */
export const listOf = <const Value>(
  name: string,
  allowed: readonly Value[],
  text: string,
): Value[] =>
  (cleanNotation(text).match(/[^\s,;]+/g) ?? []).map((word) => oneOf(name, allowed, word));
