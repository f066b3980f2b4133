import type { Translate } from '../../../draw/phrases.js';
import { DAILY_STRINGS } from '../daily/strings.js';

export const RECORD_STRINGS = {
  ...DAILY_STRINGS,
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
  importNotKept: 'It could not be stored, and lasts only while this page is open.',
  importTooLarge: 'Nothing was imported: the file is larger than {count} MB.',
  importForeign: 'Nothing was imported: this is not a whole file of Blokus progress.',
  importDamaged: 'Nothing was imported: the file is damaged.',
  importNewer: 'Nothing was imported: the file is from a later version of this page’s script.',
};

export type RecordWords = Translate<keyof typeof RECORD_STRINGS>;
