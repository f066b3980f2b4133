import { MISTAKE_PHRASES } from '../../computer/mistake-words.js';
import { PLAYER_STRINGS, STEP_STRINGS } from '../ui/strings.js';

export const REVIEW_STRINGS = {
  ...PLAYER_STRINGS,
  ...STEP_STRINGS,
  ...MISTAKE_PHRASES,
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
  noOwnMistakes: 'No clear mistake of yours was found. The marked moves are by others.',
  accuracy: 'Accuracy',
  percent: '{count}%',
  accuracyMethod:
    'Accuracy is the average over a player’s moves. A move that loses nothing counts 100%, and one that loses {count} points or more counts 0%.',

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

  asPlayed: 'Played',
  whyWorse: 'Why',
  betterLine: 'Better',
  beforeMistake: 'Before the move',
  wouldPlay: '{color} could play {piece}.',
  triedLine: 'This is how the computer expects the game to go on after the mistake.',
  bestLine: 'This is how the computer expects the game to go on with the better move.',
  bestMove: 'This is the better move.',

  retryTitle: 'Find a better move, {number} of {count}',
  retryPlayed: 'Move {number} of the game is marked.',
  retryInPlace: 'In place of move {number}',
  retryFound: 'Yes! That is the best move that the review found.',
  retryPraise: 'Yes! That is about as good as the best move.',
  nextMistake: 'Next mistake',
  toReview: 'Back to the review',
};
