import type { Translate } from '../../../draw/phrases.js';
import { PUZZLE_STRINGS } from '../strings.js';

export const DAILY_STRINGS = {
  ...PUZZLE_STRINGS,
  puzzleNumber: 'Puzzle {number}',
  day: 'Day',
  dayBefore: 'Day before',
  dayAfter: 'Day after',
  weekBefore: 'Week before',
  weekAfter: 'Week after',
  newDay: 'Today’s puzzle is ready when you are.',
  notOutYet: 'The linked puzzle is not out yet where you are. This is the latest.',
  latestPuzzle: 'Latest puzzle',
  statistics: 'Statistics',
};

export type DailyWords = Translate<keyof typeof DAILY_STRINGS>;
