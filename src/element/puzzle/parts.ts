import { Part } from '../shell/part.js';

/** A mode is made from these, so a build that has them all provides them at once. */
export const RANDOM = new Part(() => import('./random/mode.js'));
export const PACK = new Part(() => import('./pack/mode.js'));
export const MIGRATION = new Part(() => import('./daily/migrate.js'));
