export type Difficulty = 'medium' | 'easy' | 'hard';

/** The default comes first. */
export const DIFFICULTIES: readonly Difficulty[] = Object.freeze(['medium', 'easy', 'hard']);

export const EASIEST_FIRST: readonly Difficulty[] = ['easy', 'medium', 'hard'];

export type Kind = 'chain' | 'branch' | 'pair' | 'fill';

export const KINDS: readonly Kind[] = Object.freeze(['chain', 'branch', 'pair', 'fill']);

/** What may be asked for: `mixed` stands for one of the kinds, by date or by seed. */
export type KindChoice = Kind | 'mixed';

/** The default comes first. */
export const KIND_CHOICES: readonly KindChoice[] = Object.freeze([...KINDS, 'mixed']);

export type Interval = 'day' | 'week';

/** The default comes first. */
export const INTERVALS: readonly Interval[] = Object.freeze(['day', 'week']);
