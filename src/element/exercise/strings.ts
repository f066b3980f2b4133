import { SURFACE_STRINGS } from '../surface/strings.js';

export const EXERCISE_STRINGS = {
  ...SURFACE_STRINGS,
  tryAgain: 'Try again',
  wellDone: 'Well done.',
  missed: 'That is allowed, but it is not the move.',
  showMe: 'Show me',
  shownMove: 'This is the move. Place it to go on.',
  askMove: 'Find the move for {color}.',
  askBest: 'Find the best move for {color}.',
  askWin: 'Play {color}, and win.',
  checking: 'Looking for an answer…',
  answered: '{color} has answered. Your move.',
  worse: {
    one: 'That ends {count} point worse than the best move.',
    other: 'That ends {count} points worse than the best move.',
  },
  seemsWorse: {
    one: 'That looks about {count} point worse than the best move.',
    other: 'That looks about {count} points worse than the best move.',
  },
  onlyDraws: 'After that, the best that you can do is a draw.',
  losesBy: {
    one: 'After that, you lose by {count} point at best.',
    other: 'After that, you lose by {count} points at best.',
  },
  unwinnable: 'This position cannot be won against best play.',
  youWin: 'You win!',
};
