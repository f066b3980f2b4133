/** All that a puzzle's first screen does without: hints, the solution, results and statistics. */
import { WALK_THROUGH_STYLES } from './reasons/walk-through.js';
import { RESULT_STYLES } from './results/styles.js';

export const LATER_STYLES = [RESULT_STYLES, WALK_THROUGH_STYLES];

export { migrateDailies } from '../storage/migrate.js';
export { exported } from '../storage/transfer.js';
export { Tutor } from './reasons/tutor.js';
export { endingParts } from './results/ending.js';
export { importFile } from './results/export.js';
export { Statistics } from './results/statistics.js';
export { countdownTo, streakText, totalsText } from './results/totals.js';
