import type { Translate } from '../../../draw/phrases.js';
import { PUZZLE_STRINGS } from '../strings.js';

export const DAILY_STRINGS = {
  ...PUZZLE_STRINGS,
  dailyTitle: 'Blokus daily puzzle {number}, {difficulty}',
  weeklyTitle: 'Blokus weekly puzzle {number}, {difficulty}',
  datedTitle: 'Blokus puzzle of {date}, {difficulty}',
  ownTitle: '{title} {number}, {difficulty}',
  puzzleNumber: 'Puzzle {number}',
  day: 'Day',
  dayBefore: 'Day before',
  dayAfter: 'Day after',
  weekBefore: 'Week before',
  weekAfter: 'Week after',
  newDay: 'Today’s puzzle is ready when you are.',
  notOutYet: 'The linked puzzle is not out yet where you are. This is the latest.',
  latestPuzzle: 'Latest puzzle',
  tryDifficulty: 'Try {difficulty}',
  nextPuzzleIn: 'Next puzzle in {time}.',
  days: { one: '{count} day', other: '{count} days' },
  streak: { one: 'Streak: {count} day.', other: 'Streak: {count} days.' },
  weeklyStreak: { one: 'Streak: {count} week.', other: 'Streak: {count} weeks.' },
  total: 'Solved in all: {count}.',
  statistics: 'Statistics',
};

export type DailyWords = Translate<keyof typeof DAILY_STRINGS>;
