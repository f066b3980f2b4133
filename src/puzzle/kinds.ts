import { pick, seededRandom } from '../engine/random.js';

export type Difficulty = 'medium' | 'easy' | 'hard';

/** The default comes first. */
export const DIFFICULTIES: readonly Difficulty[] = Object.freeze(['medium', 'easy', 'hard']);

export type Kind = 'chain' | 'branch' | 'pair' | 'fill';

export const KINDS: readonly Kind[] = Object.freeze(['chain', 'branch', 'pair', 'fill']);

/** What may be asked for: `mixed` stands for one of the kinds, by date or by seed. */
export type KindChoice = Kind | 'mixed';

/** The default comes first. */
export const KIND_CHOICES: readonly KindChoice[] = Object.freeze([...KINDS, 'mixed']);

/** The kind of a random puzzle. With `mixed` its seed draws one, whatever the difficulty. */
export const kindFor = (seed: string, choice: KindChoice): Kind =>
  choice === 'mixed' ? pick(KINDS, seededRandom(`kind ${seed}`)) : choice;
