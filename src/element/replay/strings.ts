import { STEP_STRINGS } from '../ui/step-strings.js';
import { PLAYER_STRINGS } from '../ui/strings.js';

export const REPLAY_STRINGS = {
  ...PLAYER_STRINGS,
  ...STEP_STRINGS,
  playOn: 'Play on',
  review: 'Review',
  toReplay: 'Replay',
  scrubber: 'Move',
  moveList: 'Moves',
  comments: 'Comments',
  played: '{color} played {piece}.',
  good: 'A good move.',
  bad: 'A mistake.',
  hasComment: 'Comment',
  hasVariations: 'Variations',
  setup: 'Setup',
  unplayable: 'Illegal',
  veryGood: 'An excellent move.',
  veryBad: 'A bad mistake.',
  interesting: 'An interesting move.',
  doubtful: 'A doubtful move.',
  moreVariations: 'Only the first {shown} of {count} variations are listed.',
  more: 'More',
  gameList: 'Games',
  numberedGame: 'Game {number} of {count}',
  titledGame: 'Game {number} of {count}: {title}',
};
