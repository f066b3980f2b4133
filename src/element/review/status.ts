/** What a review says above the board, and to a screen reader. */
import { describeMistake, describeOutcome, spellMistake } from '../../computer/mistake-words.js';
import { WORST_LOSS } from '../../computer/review.js';
import { about, sentences } from '../../draw/phrases.js';
import type { Move } from '../../engine/move.js';
import type { Status } from '../ui/frame.js';
import { nameOf, peopleHere, turnLine } from '../ui/players.js';
import {
  indexAt,
  mistakeShown,
  movesOf,
  ownMistakes,
  type ShownReview,
  showsReason,
  type Sideline,
} from './moment.js';

/** How far the review has got. */
export function summaryOf(shown: ShownReview): string {
  const { review, progress, words } = shown;
  if (progress !== 'done') return words(progress === 'running' ? 'reviewRunning' : 'reviewStopped');
  const count = review.mistakes.length;
  if (!count) return words('noMistakes');
  const isPlaying = peopleHere(shown.stops[0].game, shown.seats).length > 0;
  const key = isPlaying && !ownMistakes(shown).length ? 'noOwnMistakes' : 'mistakesFound';
  return words(key, { count });
}

/** Who should end ahead, or has won. Undefined until the review has got as far as that stop. */
export function leadAt({ review, stops, seats, words }: ShownReview, index: number) {
  const leads = review.leads.at(index);
  const { game } = stops[index];
  if (!leads) return undefined;
  if (game.over) return turnLine(words, game, seats);
  const best = Math.max(...leads);
  const count = Math.round(best);
  if (count < 1) return words('looksEven');
  return words('expectedLead', { name: nameOf(words, game, seats, leads.indexOf(best)), count });
}

export function statusOf(shown: ShownReview): Status {
  const status = momentStatus(shown);
  const text = shown.words('accuracyMethod', { count: WORST_LOSS });
  return shown.explainsAccuracy ? { ...status, notice: { text } } : status;
}

function momentStatus(shown: ShownReview): Status {
  const { moment, stops, seats, words } = shown;
  if (moment.kind !== 'game') return sidelineStatus(shown, moment);
  const { game, move, moveCount } = stops[moment.index];
  const mistake = mistakeShown(shown);
  const lead = shown.hasLookedAround && leadAt(shown, moment.index);
  return {
    headline: move
      ? about(words, 'played', move.color, { piece: move.piece })
      : turnLine(words, game, { ...seats, computers: [] }),
    turn: move?.color,
    aside: `${moveCount} / ${stops[stops.length - 1].moveCount}`,
    notice: mistake
      ? { text: describeMistake(words, mistake), tone: 'bad' }
      : { text: lead || summaryOf(shown) },
  };
}

function sidelineStatus({ words }: ShownReview, line: Sideline): Status {
  const { kind, mistake, step } = line;
  const moves = movesOf(line);
  const move = step ? moves[step - 1] : undefined;
  const wasPlayed = kind === 'tried' && step === 1;
  const remark = kind === 'best' && step === 1 ? 'bestMove' : (`${kind}Line` as const);
  const reason = showsReason(line) && mistake.reason;
  return {
    headline: move
      ? about(words, wasPlayed ? 'played' : 'wouldPlay', move.color, { piece: move.piece })
      : words('beforeMistake'),
    turn: move?.color,
    aside: `${step} / ${moves.length}`,
    notice: {
      text: reason ? describeOutcome(words, reason) : words(remark),
      tone: kind === 'best' ? 'good' : 'news',
    },
  };
}

/** The same for a screen reader, with the squares that a sighted reader sees. */
export function spokenOf(shown: ShownReview, lastMove?: Move, isOnGraph = false): string {
  const { moment, words } = shown;
  const { headline = '', notice } = statusOf(shown);
  const mistake = moment.kind === 'game' && !shown.explainsAccuracy && mistakeShown(shown);
  // The graph is a slider, whose value has just said who leads.
  const isSaid = isOnGraph && notice?.text === leadAt(shown, indexAt(moment));
  const text = mistake ? spellMistake(words, mistake) : !isSaid && notice?.text;
  const opening = /\p{P}$/u.test(headline) ? headline : `${headline}.`;
  const reason = moment.kind !== 'game' && showsReason(moment) && moment.mistake.reason;
  const marked = reason && reason.squares.join(' ');
  return sentences(
    opening,
    lastMove && `${lastMove.squares.join(' ')}.`,
    text,
    marked && words('highlight', { squares: marked }),
  );
}
