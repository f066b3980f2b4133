/** Where in a review the reader is, and what the board shows there. */
import type { Mistake, Review } from '../../computer/review.js';
import type { Translate } from '../../draw/phrases.js';
import { badges } from '../../draw/trial.js';
import { type Figure, figureOf } from '../../draw/figure.js';
import type { Mark } from '../../draw/marks.js';
import { drawPieces, outline } from '../../draw/pieces.js';
import { centerOf, CROSS, type Shape } from '../../draw/shapes.js';
import { cellOf } from '../../engine/cells.js';
import type { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import type { Stop } from '../../sgf/line.js';
import { peopleHere, type Seats } from '../ui/players.js';
import type { REVIEW_STRINGS } from './strings.js';

export type ReviewedStop = Pick<Stop, 'game' | 'move' | 'moveCount'>;

/** A step of how the game would go on from a mistake, or from the better move. Step 1 is that move. */
export interface Sideline {
  readonly kind: 'tried' | 'best';
  readonly mistake: Mistake;
  readonly step: number;
}

export type Moment = { readonly kind: 'game'; readonly index: number } | Sideline;

/** All that a review's words, graph and buttons are made from. */
export interface ShownReview {
  readonly words: Translate<keyof typeof REVIEW_STRINGS>;
  readonly stops: readonly ReviewedStop[];
  readonly seats: Seats;
  /** The review as far as it has got. */
  readonly review: Review;
  readonly progress: 'running' | 'stopped' | 'done';
  readonly moment: Moment;
  /** Until the reader has, the review says what it found, and not who leads. */
  readonly hasLookedAround: boolean;
  /** Whether the reader has asked how accuracy is worked out. */
  readonly explainsAccuracy: boolean;
}

/** The stop that is shown, or from which a sideline branches. */
export const indexAt = (moment: Moment): number =>
  moment.kind === 'game' ? moment.index : moment.mistake.index;

export const mistakeShown = ({ moment, review }: ShownReview): Mistake | undefined =>
  moment.kind === 'game'
    ? review.mistakes.find(({ index }) => index === moment.index)
    : moment.mistake;

/** The mistakes that a person at this board made. */
export const ownMistakes = ({ review, seats, stops }: ShownReview): Mistake[] =>
  review.mistakes.filter(({ player }) => peopleHere(stops[0].game, seats).includes(player));

/** How far the reader is along the game or the sideline, and how far it goes. */
export const stepsOf = ({ moment, stops }: ShownReview): { step: number; last: number } =>
  moment.kind === 'game'
    ? { step: moment.index, last: stops.length - 1 }
    : { step: moment.step, last: movesOf(moment).length };

export const movesOf = ({ mistake, kind }: Sideline): Move[] => [
  mistake[kind].move,
  ...mistake[kind].replies,
];

/** The step after the mistake from which its reason is to be seen on the board. */
export const stepOfReason = ({ reason }: Mistake): number => (reason?.replies.length ?? 1) + 1;

export const showsReason = ({ kind, mistake, step }: Sideline): boolean =>
  kind === 'tried' && !!mistake.reason && step === stepOfReason(mistake);

/** What the board shows. */
export interface ReviewPicture {
  readonly figure: Figure;
  readonly extra?: readonly Shape[];
}

const marksOf = ({ reason }: Mistake): Mark[] =>
  reason ? [{ kind: 'highlight', cells: reason.squares.map(cellOf) }] : [];

export function sidelinePicture(line: Sideline): ReviewPicture {
  const { mistake, step } = line;
  const game = movesOf(line)
    .slice(0, step)
    .reduce((before, move) => before.play(move), mistake.before);
  return { figure: figureOf(game, { marks: showsReason(line) ? marksOf(mistake) : [] }) };
}

/** A mistake is crossed, and the better move lies beside it, pale and with a broken edge. */
export function gamePicture(game: Game, mistake?: Mistake): ReviewPicture {
  if (!mistake) return { figure: figureOf(game) };
  const [played, better] = [mistake.tried.move, mistake.best.move];
  const own = played.cells.find((cell) => !better.cells.includes(cell));
  // The squares of other reasons lie under the better move, or mean nothing before the replies.
  const { kind, replies = [] } = mistake.reason ?? {};
  const isReasonPlain =
    kind === 'way-shut' || kind === 'way-left-open' || (kind === 'no-room' && !replies.length);
  const edge = outline(better.cells, 0.04);
  return {
    figure: figureOf(game, { marks: isReasonPlain ? marksOf(mistake) : [] }),
    extra: [
      ...drawPieces(better.color, better.cells, 0.4),
      { path: edge, stroke: 'light', size: 0.2 },
      { path: edge, stroke: 'good', size: 0.12, dashed: true, part: 'better' },
      // Further in, so that it shows where the two moves share an edge.
      { path: outline(played.cells, 0.18), stroke: 'bad', size: 0.1, part: 'mistake' },
      ...badges(CROSS, 'bad', [centerOf(own ?? played.cells[0])], 'fault'),
    ],
  };
}
