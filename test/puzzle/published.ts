/** Daily puzzles, by the start of the SHA-1 of their text. Node and every browser must agree. */
export const PUBLISHED = [
  ['2026-01-01', 'easy', '8a6aeabf'],
  ['2026-01-01', 'medium', '63198855'],
  ['2026-01-01', 'hard', 'cdae8967'],
  ['2027-01-31', 'easy', 'cd5f669d'],
  ['2027-01-31', 'medium', '94b94a7d'],
  ['2027-01-31', 'hard', 'a74b79d2'],
];

/** The same for the other kinds. */
export const PUBLISHED_KINDS = [
  ['2026-12-26', 'easy', 'branch', 'eedf6cc0'],
  ['2026-12-26', 'medium', 'branch', 'e270dd80'],
  ['2026-12-26', 'hard', 'branch', '09c9473e'],
  ['2026-12-26', 'easy', 'pair', '3f9e4166'],
  ['2026-12-26', 'medium', 'pair', '5f3a5f09'],
  ['2026-12-26', 'hard', 'pair', 'e79355cc'],
  ['2026-12-26', 'easy', 'fill', '362a08cb'],
  ['2026-12-26', 'medium', 'fill', 'ae2cf0d6'],
  ['2026-12-26', 'hard', 'fill', '6f6f75e7'],
  ['2027-01-31', 'easy', 'branch', '4acfc63f'],
  ['2027-01-31', 'medium', 'branch', 'ff3c499a'],
  ['2027-01-31', 'hard', 'branch', '193f5d93'],
  ['2027-01-31', 'easy', 'pair', 'a39ddb35'],
  ['2027-01-31', 'medium', 'pair', '57dc1a54'],
  ['2027-01-31', 'hard', 'pair', 'd9416573'],
  ['2027-01-31', 'easy', 'fill', '88e2632d'],
  ['2027-01-31', 'medium', 'fill', '0c005c77'],
  ['2027-01-31', 'hard', 'fill', 'f3193d3d'],
] as const;
