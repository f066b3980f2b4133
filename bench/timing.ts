/** Processor time, unlike the clock, leaves out whatever else the machine is doing. */
export function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** What `run` returns, and the milliseconds of processor time that it takes. */
export function timed<Result>(run: () => Result): [Result, number] {
  const before = processorMs();
  return [run(), processorMs() - before];
}

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

export const median = (values: number[]) => percentile(values, 0.5);
