import { STEP_STRINGS } from '../ui/step-strings.js';
import { PLAYER_STRINGS } from '../ui/strings.js';

export const REVIEW_STRINGS = {
  ...PLAYER_STRINGS,
  ...STEP_STRINGS,
  review: 'Review',
  played: '{color} played {piece}.',
  tryAgain: 'Try again',
  stopReview: 'Stop',
  resumeReview: 'Go on',
  reviewRunning: 'Looking at every move…',
  reviewStopped: 'The review was stopped before its end.',
  mistakesFound: {
    one: 'One move stands out as a mistake. Pick it to see more.',
    other: 'These {count} moves lost the most. Pick one to see more.',
  },
  noMistakes: 'No clear mistake was found.',

  leadGraph: 'The lead, move by move',
  nameAhead: '{name} ahead',
  ahead: 'Ahead',
  behind: 'Behind',
  atMove: 'Move {number}:',
  expectedLead: {
    one: '{name} should end about {count} point ahead.',
    other: '{name} should end about {count} points ahead.',
  },
  looksEven: 'The game looks even.',

  markedMoves: 'Marked moves',
  markedMove: '#{number}',
  loses: { one: 'It loses {count} point.', other: 'It loses {count} points.' },
  losesAbout: { one: 'It loses about {count} point.', other: 'It loses about {count} points.' },
  reasonNow: 'Now {what}.',
  reasonAfterReply: 'After {color}’s {piece}, {what}.',
  reasonAfterReplies: 'After the replies, {what}.',
  wayShut: '{color} has no way through to {count} squares',
  noRoomLeft: '{color} has no room left for {piece}',
  cornerLeftOpen: 'It leaves {color}’s corner at {square} open.',
  cornerUsed: '{color} has used the corner at {square}, which the better move covers.',
  betterIs: 'The dashed {piece} is better.',
  betterOn: 'Better is {piece} on {squares}.',

  asPlayed: 'Played',
  whyWorse: 'Why',
  betterLine: 'Better',
  beforeMistake: 'Before the move',
  wouldPlay: '{color} could play {piece}.',
  triedLine: 'This is how the computer expects the game to go on after the mistake.',
  bestLine: 'This is the better move, and how the computer expects the game to go on.',

  retryTitle: 'Find a better move, {number} of {count}',
  retryPlayed: 'The game’s move is marked.',
  retryPraise: 'Yes! That is about as good as the best move.',
  nextMistake: 'Next mistake',
  toReview: 'Back to the review',
};
