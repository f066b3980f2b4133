import type { Translate } from '../../../draw/phrases.js';
import { SHARE_STRINGS } from '../../ui/share.js';
import { PUZZLE_STRINGS } from '../strings.js';

export const RESULT_STRINGS = {
  ...PUZZLE_STRINGS,
  ...SHARE_STRINGS,
  gaveUp: 'You gave up.',
  practise: 'Practise',
  practised: 'Solved in practice.',
  explain: 'Explain',
  solvedLate: 'Solved late',
  wasLate: '(Late.)',
  share: 'Copy result',
  shareResult: 'Share',
  shareText: '{title}: solved in {time} with {hints}.',
  hours: { one: '{count} hour', other: '{count} hours' },
  minutes: { one: '{count} minute', other: '{count} minutes' },
  seconds: { one: '{count} second', other: '{count} seconds' },
  hints: { one: '{count} hint', other: '{count} hints' },
  noHints: 'no hints',

  nextPuzzleIn: 'Next puzzle in {time}.',
  days: { one: '{count} day', other: '{count} days' },
  streak: { one: 'Streak: {count} day.', other: 'Streak: {count} days.' },
  weeklyStreak: { one: 'Streak: {count} week.', other: 'Streak: {count} weeks.' },
  total: 'Solved in all: {count}.',
  packStreak: { one: 'Streak: {count} puzzle.', other: 'Streak: {count} puzzles.' },
  exportReminder: 'A browser may clear your streak. Keep a copy:',

  timesPlayed: 'Played',
  timesSolved: 'Solved',
  currentStreak: 'Streak',
  bestStreak: 'Best streak',
  bestTime: 'Best time',
  usualTime: 'Median',
  monthBefore: 'Month before',
  monthAfter: 'Month after',
  daySolved: 'solved',
  dayLate: 'late',
  dayGivenUp: 'given up',
  dayBegun: 'begun',
  dayMissed: 'missed',
  dayOpen: 'not begun',

  exportProgress: 'Export',
  importProgress: 'Import',
  imported: {
    one: 'Imported: {count} entry was added or brought up to date.',
    other: 'Imported: {count} entries were added or brought up to date.',
  },
  nothingNew: 'The file has nothing that is not here already.',
  partlyUnreadable: 'Some of it could not be read, and was left out.',
  importFuture: 'Days that are still to come were left out.',
  importNotKept: 'It could not be stored, and lasts only while this page is open.',
  importTooLarge: 'Nothing was imported: the file is larger than {count} MB.',
  importForeign: 'Nothing was imported: this is not a whole file of Blokus progress.',
  importDamaged: 'Nothing was imported: the file is damaged.',
  importNewer: 'Nothing was imported: the file is from a later version of this page’s script.',
};

export type ResultWords = Translate<keyof typeof RESULT_STRINGS>;
