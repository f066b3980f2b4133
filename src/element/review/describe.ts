import type { Reason } from '../../computer/reasons.js';
import type { Mistake } from '../../computer/review.js';
import { about } from '../../draw/describe.js';
import { sentences, type Translate } from '../../draw/phrases.js';
import type { Game } from '../../engine/game.js';
import { nameOf, type Seats, turnLine } from '../ui/players.js';
import type { REVIEW_STRINGS } from './strings.js';

export type Words = Translate<keyof typeof REVIEW_STRINGS>;

/** Who should end ahead, given each player's lead. A finished game has a winner instead. */
export function describeLead(
  words: Words,
  game: Game,
  seats: Seats,
  leads: readonly number[],
): string {
  if (game.over) return turnLine(words, game, seats);
  const best = Math.max(...leads);
  const count = Math.round(best);
  if (count < 1) return words('looksEven');
  return words('expectedLead', { name: nameOf(words, game, seats, leads.indexOf(best)), count });
}

export const describeLoss = (words: Words, { loss, exact }: Mistake): string =>
  words(exact ? 'loses' : 'losesAbout', { count: Math.round(loss) });

/** For the board as it is once the reason's replies have been played. */
export function describeOutcome(words: Words, reason: Reason): string {
  if (reason.kind !== 'corner-left-open') return describeReason(words, { ...reason, replies: [] });
  return about(words, 'cornerUsed', reason.color, { square: reason.squares[0] });
}

/** For the board as it is right after the mistake. */
function describeReason(words: Words, reason: Reason): string {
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

const describeCost = (words: Words, mistake: Mistake): string =>
  sentences(describeLoss(words, mistake), mistake.reason && describeReason(words, mistake.reason));

/** For a reader who sees the better move on the board. */
export function describeMistake(words: Words, mistake: Mistake): string {
  const { piece } = mistake.best.move;
  const better = piece === mistake.tried.move.piece ? 'betterPlace' : 'betterIs';
  return sentences(describeCost(words, mistake), words(better, { piece }));
}

/** For one who does not: in a record's comment, or with a screen reader. */
export function spellMistake(words: Words, mistake: Mistake): string {
  const { piece, squares } = mistake.best.move;
  const better = words('betterOn', { piece, squares: squares.join(' ') });
  return sentences(describeCost(words, mistake), better);
}
