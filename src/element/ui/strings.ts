import { FIGURE_PHRASES } from '../../draw/phrases.js';
import { SHELL_STRINGS } from '../shell/view.js';

/** For the frame and its menu. */
export const FRAME_STRINGS = {
  ...SHELL_STRINGS,
  ...FIGURE_PHRASES,
  menu: 'Menu',
  close: 'Close',
  keepGoing: 'Keep playing',
  download: 'Download',
  ifNotSaved: 'This page may block downloads. If {name} was not saved, copy its text from here.',
  copyText: 'Copy the text',
  textCopied: 'The text is copied. Paste it into a file called {name}.',
  fullscreen: 'Full screen',
};

/** For the scoreboard and the result. */
export const PLAYER_STRINGS = {
  ...FRAME_STRINGS,
  scores: 'Scores',
  player: 'Player {number}',
  shared: 'Shared',
  computer: 'computer',
  computerAtLevel: 'computer, level {number}',
  unitLeft: 'left',
  unitPoints: 'points',
  handSize: { one: '{color} has {count} piece', other: '{color} has {count} pieces' },
  colorTurn: '{color} to play',
  playerTurn: '{name} to play {color}',
  sharedTurn: '{name} to play the shared {color}',
  yourTurn: 'Your turn, with {color}',
  wins: { one: '{names} wins!', other: '{names} share the win!' },
  youWon: 'You win!',
  youShareWin: 'You share the win!',
  basic: 'The fewest squares left wins.',
  advanced: 'The highest score wins. Each square left costs a point.',
  none: 'This was a practice round, so nobody wins.',
};

/** For the buttons that step through a replay, a lesson or a diagram's moves. */
export const STEP_STRINGS = {
  toStart: 'Start',
  back: 'Back',
  forward: 'Forward',
  toEnd: 'End',
  autoplay: 'Play',
  pause: 'Pause',
};
