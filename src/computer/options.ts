import { quote } from '../engine/errors.js';
import type { Limits } from './budget.js';

const MAX_TIME_MS = 600_000;
const MAX_STEPS = 10_000_000;

/** Refuses a bare value in place of options, which would otherwise be ignored in silence. */
export function readOptions<Options extends object>(given?: Options | null): Partial<Options> {
  if (given == null || typeof given === 'object') return given ?? {};
  throw new TypeError(`The options cannot be ${quote(given)}. Use an object that names them.`);
}

export const readLimits = ({ steps, timeMs }: Limits): Limits => ({
  steps: readNumber('steps', steps, 1, MAX_STEPS),
  timeMs: readNumber('timeMs', timeMs, 1, MAX_TIME_MS),
});

export function readNumber(
  name: string,
  given: number | undefined,
  least: number,
  most: number,
): number | undefined {
  if (given == null) return undefined;
  if (given >= least && given <= most) return Number(given);
  throw new RangeError(`${name} cannot be ${quote(given)}. Use a number from ${least} to ${most}.`);
}
