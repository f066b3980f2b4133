import type { Translate } from '../../../draw/phrases.js';
import { STEP_STRINGS } from '../../ui/strings.js';
import { PUZZLE_STRINGS } from '../strings.js';

export const REASON_STRINGS = {
  ...PUZZLE_STRINGS,
  ...STEP_STRINGS,
  hintWhy: 'Why?',
  hintMore: 'More',
  hintShow: 'Show',
  unknown: 'No solution was found in time, but there may be one.',
  ownedPiece: '{color}’s {piece}',
  reasoningStep: 'Piece {number} of {count}',

  hintSolvable: 'So far, so good.',
  hintWrongCross: 'You crossed out {square}, but a solution covers it.',
  hintPiece: 'Where can {color}’s {piece} go?',
  lookAtCorners: 'What can {color} play on the marked squares?',
  lookAtSquare: 'Which piece can cover {squares}?',
  lookAtWayIn: 'What can lead to the pencilled group with {piece}, at the marked squares?',

  onlyMove: '{color} has only this move.',
  onlyPlace: '{piece} fits only here.',
  onlyCover: 'Only this piece can cover {squares}.',
  onlyWayIn: 'Only this piece can lead to the pencilled group with {piece}.',
  placesOutOfReach: '{piece} also fits on the marked squares, but nothing can lead to it there.',
  othersOutOfReach: 'Some options lie on the marked squares, but nothing can lead to them.',
  noShortReason: 'No short reason settles the next piece. A search shows that {piece} works.',

  tryFails: '{piece} here {effect}.',
  tryCutOff: '{piece} here could never be joined to {color}.',
  tryForces: '{piece} here forces {pieces}, which {effect}.',
  leavesNoRoom: 'leaves no room for {piece}',
  leavesOutOfReach: 'leaves {piece} only places that nothing leads to',
  leavesNoMove: 'leaves {color} no move',
  leavesCutOff: 'leaves {piece} cut off from its colour',
  leavesGap: 'leaves no piece to cover {squares}',
  leavesGapOutOfReach: 'leaves only ways to cover {squares} that nothing can lead to',
  leavesCount: {
    one: 'leaves a region of {count} square, which no piece in hand fits',
    other: 'leaves a region of {count} squares, which no pieces in hand add up to',
  },
  leavesNoGoodPlace: 'leaves {piece} only places that fail',
  leavesNoGoodMove: 'leaves {color} only moves that fail',
  leavesNoGoodCover: 'leaves only ways to cover {squares} that fail',
  leavesNoGoodWayIn: 'leaves only ways to reach {piece} that fail',
  caseNumber: 'Case {number} of {count}:',
  reachShown: 'Dots show how far {color} can reach.',
  lostPlacesOutlined: { one: 'Its place is outlined.', other: 'Its {count} places are outlined.' },
  lostPlacesMarked: 'Its {count} places were on the marked squares. One is outlined.',
  waysOutlined: { one: 'The only one is outlined.', other: 'The {count} ways are outlined.' },
  onlyBySearch: 'No short reason shows why, but a search finds no solution from here.',
  setAside: 'Leave the pieces marked ? aside.',

  hintLift: 'It cannot be solved from here. Press {piece} on {squares} to lift it.',
  hintPlace: '{piece} goes here, on {squares}.',
  notReached: 'Nothing reaches it yet, so it is pencilled in.',
  pencilIt: 'Pencil it in.',
};

export type ReasonWords = Translate<keyof typeof REASON_STRINGS>;
