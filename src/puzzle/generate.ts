import type { Work } from '../engine/slices.js';
import { generatingBranch as branch } from './generators/branch.js';
import { generatingChain as chain } from './generators/chain.js';
import { generatingFill as fill } from './generators/fill.js';
import { generatingPair as pair } from './generators/pair.js';
import type { Puzzle } from './generators/accept.js';
import type { Difficulty, Kind } from './kinds.js';

export type { Puzzle };

/**
 * Only exactly specified arithmetic decides anything, so a seed gives the same puzzle everywhere. A
 * page that needs only chains loads their module instead of this one.
 */
export const generating = (
  seed: string,
  difficulty: Difficulty,
  kind: Kind = 'chain',
): Work<Puzzle> => ({ chain, branch, pair, fill })[kind](seed, difficulty);
