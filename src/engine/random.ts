/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** Integer arithmetic only, so that a seed gives the same numbers in every JavaScript engine. */
export function seededRandom(seed: string | number): Random {
  let state = 0;
  for (const letter of String(seed)) state = scramble(state + (letter.codePointAt(0) ?? 0));
  return (bound) => {
    state = (state + 0x9e3779b9) | 0;
    return (scramble(state) >>> 1) % bound;
  };
}

/** The constants are those of MurmurHash3's finaliser. */
function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

export const pick = <Item>(items: readonly Item[], random: Random): Item =>
  items[random(items.length)];

/** A few letters and digits that stand for a text. Links and stored ids hold them, so they never change. */
export const shortHash = (text: string): string => seededRandom(text)(2 ** 31).toString(36);
