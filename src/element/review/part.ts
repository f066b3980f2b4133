import { Part } from '../shell/part.js';

/** The review brings the computer with it, so it is fetched when a reader asks for it. */
export const REVIEW = new Part(() => import('./mode.js'));
