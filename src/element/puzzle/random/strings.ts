import { PUZZLE_STRINGS } from '../strings.js';

export const RANDOM_STRINGS = {
  ...PUZZLE_STRINGS,
  another: 'New puzzle',
  askNewPuzzle: 'Leave this puzzle and start a new one?',
  askLeaveOther: 'You have begun the {difficulty} puzzle. Leave it and start a new one?',
};
