import type { Work } from '../engine/slices.js';
import { generatingBranch } from './generators/branch.js';
import { generatingChain } from './generators/chain.js';
import { generatingFill } from './generators/fill.js';
import { generatingPair } from './generators/pair.js';
import type { Puzzle } from './generators/accept.js';
import type { Difficulty, Kind } from './kinds.js';

const GENERATORS = {
  chain: generatingChain,
  branch: generatingBranch,
  pair: generatingPair,
  fill: generatingFill,
};

/**
 * Only exactly specified arithmetic decides anything, so a seed gives the same puzzle everywhere. A
 * page that needs only chains loads their module instead of this one.
 */
export const generating = (
  seed: string,
  difficulty: Difficulty,
  kind: Kind = 'chain',
): Work<Puzzle> => GENERATORS[kind](seed, difficulty);
