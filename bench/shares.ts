export const percent = (share: number) => `${(100 * share).toFixed(0)}%`;

/** Wilson's 95% interval, which stays honest near 0% and 100%. */
export function wilson(share: number, count: number): number[] {
  const z2 = 1.96 ** 2;
  const spread = Math.sqrt(z2 * (count * share * (1 - share) + z2 / 4));
  return [-spread, spread].map((edge) => (count * share + z2 / 2 + edge) / (count + z2));
}
