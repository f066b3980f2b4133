import type { Translate } from '../../../draw/phrases.js';
import { SHARE_STRINGS } from '../../ui/share.js';
import { PUZZLE_STRINGS } from '../strings.js';

export const ENDING_STRINGS = {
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
};

export type EndingWords = Translate<keyof typeof ENDING_STRINGS>;
