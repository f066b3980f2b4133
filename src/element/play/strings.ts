import { SURFACE_STRINGS } from '../surface/strings.js';
import { PLAYER_STRINGS } from '../ui/strings.js';

export const PLAY_STRINGS = {
  ...SURFACE_STRINGS,
  ...PLAYER_STRINGS,
  suggest: 'Suggest',
  review: 'Review',
  opponent: 'Opponent',
  newGame: 'New game',
  askNewGame: 'Leave this game and start a new one?',
  thinking: 'The computer is thinking. You can plan meanwhile.',
  passes: '{color} cannot place a piece, and passes.',
  finished: '{color} has no pieces left.',
  areOut: { one: '{colors} has no moves left.', other: '{colors} have no moves left.' },
  suggestion: 'Try {piece} here.',
  squaresLeft: { one: '{count} square left', other: '{count} squares left' },
  allPlaced: 'all placed +15',
  singleLast: 'all placed +15, single last +5',
};
