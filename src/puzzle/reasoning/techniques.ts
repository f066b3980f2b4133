/** The ways to settle a piece, easiest first. */
export const TECHNIQUES = [
  'only-move',
  'only-place',
  'only-cover',
  'only-way-in',
  'out-of-reach',
  'count',
  'look-ahead',
  'follow-through',
  'search',
] as const;

export type Technique = (typeof TECHNIQUES)[number];

export const rankOf = (technique: Technique): number => TECHNIQUES.indexOf(technique);

/** The hardest of the techniques used, and how often it is. */
export function hardestOf(used: readonly Technique[]): { technique: Technique; times: number } {
  const technique = TECHNIQUES[Math.max(0, ...used.map(rankOf))];
  return { technique, times: used.filter((each) => each === technique).length };
}
