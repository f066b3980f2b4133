import { Part } from '../shell/part.js';

/** It is fetched once a puzzle is begun, so that it is there for a hint or the result. */
export const LATER = new Part(() => import('./later.js'));

/** The default kind has a generator of its own. The other three share most of their code. */
export const CHAIN_GENERATOR = new Part(() => import('../../puzzle/generators/chain.js'));
export const ALL_GENERATORS = new Part(() => import('../../puzzle/generate.js'));
