import { Part } from '../shell/part.js';

/** It is fetched once a puzzle is begun, so that it is there for a hint or the result. */
export const LATER = new Part(() => import('./later.js'));
