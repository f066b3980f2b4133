import { about } from '../../draw/describe.js';
import { sentences } from '../../draw/phrases.js';
import type { Status } from '../ui/frame.js';
import { turnLine } from '../ui/players.js';
import { describeLead, describeMistake, describeOutcome, spellMistake } from './describe.js';
import type { ReviewMode } from './mode.js';
import { movesOf, showsReason, type Sideline } from './place.js';

/** How far the review has got. */
export function summaryOf({ analysis, isRunning, words }: ReviewMode): string {
  if (!analysis.isDone) return words(isRunning ? 'reviewRunning' : 'reviewStopped');
  const count = analysis.review.mistakes.length;
  return count ? words('mistakesFound', { count }) : words('noMistakes');
}

/** Undefined until the review has got as far as that stop. */
export function leadAt({ analysis, subject, words }: ReviewMode, index: number) {
  const leads = analysis.review.leads.at(index);
  return leads && describeLead(words, subject.stops[index].game, subject.seats(), leads);
}

/** What stands above the board. */
export function statusOf(mode: ReviewMode): Status {
  const { place, subject, words, mistake } = mode;
  if (place.kind !== 'game') return sidelineStatus(mode, place);
  const { game, move, moveCount } = subject.stops[place.index];
  const lead = mode.hasLookedAround && leadAt(mode, place.index);
  return {
    headline: move
      ? about(words, 'played', move.color, { piece: move.piece })
      : turnLine(words, game, { ...subject.seats(), computers: [] }),
    turn: move?.color,
    aside: `${moveCount} / ${subject.stops[subject.stops.length - 1].moveCount}`,
    notice: mistake
      ? { text: describeMistake(words, mistake), tone: 'bad' }
      : { text: lead || summaryOf(mode) },
  };
}

function sidelineStatus({ words }: ReviewMode, line: Sideline): Status {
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
export function spokenOf(mode: ReviewMode): string {
  const { place, mistake, words } = mode;
  const { headline, notice } = statusOf(mode);
  const squares = mode.picture.figure.game.lastMove?.squares.join(' ');
  const text = mistake && place.kind === 'game' ? spellMistake(words, mistake) : notice?.text;
  return sentences(headline, squares && `${squares}.`, text);
}
