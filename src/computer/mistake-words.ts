/** What a review says of a mistake, on the board, to a screen reader and in a record's comments. */
import { about, FIGURE_PHRASES, sentences, type Translate } from '../draw/phrases.js';
import type { Move } from '../engine/move.js';
import type { Clause, Phrase } from '../locales/registry.js';
import type { MistakeReason } from './reasons.js';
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
  roomLeft: {
    one: '{color} can now play on {count} square, against {better} after the better move.',
    other: '{color} can now play on {count} squares, against {better} after the better move.',
  },
  roomAfterReplies: {
    one: 'After the replies {color} can play on {count} square, against {better} with the better move.',
    other:
      'After the replies {color} can play on {count} squares, against {better} with the better move.',
  },
  roomMissed:
    'Only the better move brings the marked squares within reach of {color}’s next piece.',
  roomGiven: 'The better move keeps {color}’s next piece off the marked squares.',
  placeTaken: '{color} gets to {square} first, with {piece}.',
  placeGone: '{color} has taken the marked squares, which the better move covers.',
  smallerPiece: {
    one: 'It places only {count} square, and the better move {better}.',
    other: 'It places only {count} squares, and the better move {better}.',
  },
  largerFits:
    'The larger piece had room on the marked squares. Such places close as the board fills.',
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

/** For the board as it is once the reason's replies have been played, with its squares marked. */
export function describeOutcome(words: MistakeWords, reason: MistakeReason): string {
  const { kind, color, squares } = reason;
  if (kind === 'corner-left-open') return about(words, 'cornerUsed', color, { square: squares[0] });
  if (kind === 'place-taken') return about(words, 'placeGone', color);
  if (kind === 'less-room') return about(words, 'roomMissed', color);
  if (kind === 'rival-room') return about(words, 'roomGiven', color);
  if (kind === 'smaller-piece') return words('largerFits');
  return describeReason(words, { ...reason, replies: [] });
}

/** For the board as it is right after the mistake. */
function describeReason(words: MistakeWords, reason: MistakeReason): string {
  const { color, squares, replies } = reason;
  const afterReplies = (what: Clause<keyof typeof MISTAKE_PHRASES>) =>
    replies.length === 1
      ? about(words, 'reasonAfterReply', replies[0].color, { piece: replies[0].piece, what })
      : words(replies.length ? 'reasonAfterReplies' : 'reasonNow', { what });
  switch (reason.kind) {
    case 'way-shut':
      return afterReplies({ key: 'wayShut', color, count: squares.length });
    case 'no-room':
      return afterReplies({ key: 'noRoomLeft', color, piece: reason.piece });
    case 'corner-left-open':
      return words('cornerLeftOpen', { color, square: squares[0] });
    case 'way-left-open':
      return words('wayLeftOpen', { color, count: squares.length });
    case 'place-taken':
      return about(words, 'placeTaken', color, { piece: reason.piece, square: squares[0] });
    case 'less-room':
    case 'rival-room':
      return about(words, replies.length ? 'roomAfterReplies' : 'roomLeft', color, {
        count: reason.count,
        better: reason.better,
      });
    case 'smaller-piece':
      return words('smallerPiece', { count: reason.count, better: reason.better });
  }
}

export const describeCost = (words: MistakeWords, mistake: Mistake): string =>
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
  const moves = replies.map((move) => ({ key: 'altPiece' as const, ...named(move) }));
  return sentences(
    describeCost(words, mistake),
    isRegion && words('squaresInclude', { square: squares[squares.length >> 1] }),
    moves.length > 0 && words('repliesAre', { moves, count: moves.length }),
    words('betterOn', named(mistake.best.move)),
  );
}
