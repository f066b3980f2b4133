import { PUZZLE_STRINGS } from '../strings.js';

export const PACK_STRINGS = {
  ...PUZZLE_STRINGS,
  choosePuzzle: 'Puzzle',
  puzzleBefore: 'Previous puzzle',
  puzzleAfter: 'Next puzzle',
  packProgress: 'Solved: {count} of {total}.',
  packComing: 'The next puzzle appears on {date}.',
  packNotBegun: 'The first puzzle appears on {date}.',
};
