/** What a review says of a mistake, on the board, to a screen reader and in a record's comments. */
import { about } from '../draw/describe.js';
import { FIGURE_PHRASES, type Phrase, sentences, type Translate } from '../draw/phrases.js';
import type { Move } from '../engine/move.js';
import type { Reason } from './reasons.js';
import type { Mistake } from './review.js';

export const MISTAKE_PHRASES = {
  ...FIGURE_PHRASES,
  loses: { one: 'This loses {count} point.', other: 'This loses {count} points.' },
  losesAbout: { one: 'This loses about {count} point.', other: 'This loses about {count} points.' },
  reasonNow: 'Now {what}.',
  reasonAfterReply: 'After {color}’s {piece}, {what}.',
  reasonAfterReplies: 'After the replies, {what}.',
  wayShut: '{color} has no way through to {count} squares',
  noRoomLeft: '{color} has no room left for {piece}',
  cornerLeftOpen: 'It leaves {color}’s corner at {square} open.',
  wayLeftOpen: 'It misses the chance to shut {color} out of {count} squares.',
  cornerUsed: '{color} has used the corner at {square}, which the better move covers.',
  betterIs: 'The dashed {piece} is better.',
  betterPlace: 'The dashed place is better.',
  betterOn: 'Better is {piece} on {squares}.',
  repliesAre: { one: 'The reply is {moves}.', other: 'The replies are {moves}.' },
  squaresInclude: 'One of those squares is {square}.',
} satisfies Record<string, Phrase>;

export type MistakeWords = Translate<keyof typeof MISTAKE_PHRASES>;

export const describeLoss = (words: MistakeWords, { loss, exact }: Mistake): string =>
  words(exact ? 'loses' : 'losesAbout', { count: Math.round(loss) });

/** For the board as it is once the reason's replies have been played. */
export function describeOutcome(words: MistakeWords, reason: Reason): string {
  if (reason.kind !== 'corner-left-open') return describeReason(words, { ...reason, replies: [] });
  return about(words, 'cornerUsed', reason.color, { square: reason.squares[0] });
}

/** For the board as it is right after the mistake. */
function describeReason(words: MistakeWords, reason: Reason): string {
  const { squares, replies } = reason;
  const color = words(reason.color);
  if (reason.kind === 'corner-left-open') {
    return words('cornerLeftOpen', { color, square: squares[0] });
  }
  if (reason.kind === 'way-left-open')
    return words('wayLeftOpen', { color, count: squares.length });
  const what =
    reason.kind === 'no-room'
      ? words('noRoomLeft', { color, piece: reason.piece })
      : words('wayShut', { color, count: squares.length });
  if (replies.length !== 1)
    return words(replies.length ? 'reasonAfterReplies' : 'reasonNow', { what });
  return about(words, 'reasonAfterReply', replies[0].color, { piece: replies[0].piece, what });
}

const describeCost = (words: MistakeWords, mistake: Mistake): string =>
  sentences(describeLoss(words, mistake), mistake.reason && describeReason(words, mistake.reason));

/** For a reader who sees the better move on the board. */
export function describeMistake(words: MistakeWords, mistake: Mistake): string {
  const { piece } = mistake.best.move;
  const better = piece === mistake.tried.move.piece ? 'betterPlace' : 'betterIs';
  return sentences(describeCost(words, mistake), words(better, { piece }));
}

/** For one who does not, as with a screen reader, or in Pentobi, which draws no highlights. */
export function spellMistake(words: MistakeWords, mistake: Mistake): string {
  const named = ({ piece, squares }: Move) => ({ piece, squares: squares.join(' ') });
  const { squares = [], replies = [], kind } = mistake.reason ?? {};
  const isRegion = kind === 'way-shut' || kind === 'way-left-open';
  const moves = replies.map((move) => words('altPiece', named(move)));
  return sentences(
    describeCost(words, mistake),
    isRegion && words('squaresInclude', { square: squares[squares.length >> 1] }),
    moves.length > 0 && words('repliesAre', { moves, count: moves.length }),
    words('betterOn', named(mistake.best.move)),
  );
}
