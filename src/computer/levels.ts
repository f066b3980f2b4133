// Every page reads this file, with or without the computer, so it imports nothing.

/** From the weakest to the strongest. */
export const LEVEL_NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8] as const;

/** All that may be asked for. The first is the default. */
export const LEVELS = ['medium', 'easy', 'hard', ...LEVEL_NUMBERS] as const;

export type LevelNumber = (typeof LEVEL_NUMBERS)[number];
export type Level = (typeof LEVELS)[number];

const NAMED_LEVELS = { easy: 1, medium: 4, hard: 8 } as const;

/** The nearest number. `easy` is a little weaker than 1, and `medium` a little stronger than 4. */
export const numberOf = (level: Level): LevelNumber =>
  typeof level === 'number' ? level : NAMED_LEVELS[level];

/** A level that chooses by the look of a move, with no search. */
export type SightLevel = 'easy' | 'medium' | 1 | 2 | 3 | 4;

export const playsAtSight = (level: Level): level is SightLevel => numberOf(level) <= 4;
