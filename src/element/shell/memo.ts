export const areSame = (one: readonly unknown[], other: readonly unknown[]): boolean =>
  one.length === other.length && one.every((item, index) => item === other[index]);

/** Remembers a function's last result for as long as its arguments stay the same. */
export function memo<Inputs extends unknown[], Result>(compute: (...inputs: Inputs) => Result) {
  let last: { inputs: Inputs; result: Result } | undefined;
  return (...inputs: Inputs): Result => {
    if (!last || !areSame(inputs, last.inputs)) last = { inputs, result: compute(...inputs) };
    return last.result;
  };
}
