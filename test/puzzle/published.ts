/** Daily puzzles, by the start of the SHA-1 of their text. Node and every browser must agree. */
export const PUBLISHED = [
  ['2026-01-01', 'easy', '8a6aeabf'],
  ['2026-01-01', 'medium', '63198855'],
  ['2026-01-01', 'hard', 'cdae8967'],
  ['2027-01-31', 'easy', 'cd5f669d'],
  ['2027-01-31', 'medium', '94b94a7d'],
  ['2027-01-31', 'hard', 'a74b79d2'],
];
