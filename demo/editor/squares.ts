/** Counted from 0 at a1. */
export const placeOf = (square: string) => ({
  column: square.charCodeAt(0) - 'a'.charCodeAt(0),
  row: Number(square.slice(1)) - 1,
});

/** The rectangle between any two corners, written from bottom left to top right: `a1-f6`. */
export function rectangleOf(one: string, other: string): string {
  if (one === other) return one;
  const [left, right] = [one[0], other[0]].sort();
  const [bottom, top] = [one, other].map((square) => Number(square.slice(1))).sort((a, b) => a - b);
  return `${left}${bottom}-${right}${top}`;
}
