import { ENDING_STRINGS } from '../ending/strings.js';

export const OUTLOOK_STRINGS = {
  ...ENDING_STRINGS,
  dailyTitle: 'Blokus daily puzzle {number}, {difficulty}',
  weeklyTitle: 'Blokus weekly puzzle {number}, {difficulty}',
  datedTitle: 'Blokus puzzle of {date}, {difficulty}',
  ownTitle: '{title} {number}, {difficulty}',
  tryDifficulty: 'Try {difficulty}',
  nextPuzzleIn: 'Next puzzle in {time}.',
  days: { one: '{count} day', other: '{count} days' },
  streak: { one: 'Streak: {count} day.', other: 'Streak: {count} days.' },
  weeklyStreak: { one: 'Streak: {count} week.', other: 'Streak: {count} weeks.' },
  total: 'Solved in all: {count}.',
};
