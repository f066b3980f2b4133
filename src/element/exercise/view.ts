import { css, html, type TemplateResult } from 'lit';
import { about, sentences, type Translate } from '../../draw/phrases.js';
import { drawPieces } from '../../draw/pieces.js';
import type { Color } from '../../engine/colors.js';
import type { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { type Piece, restingShape } from '../../engine/pieces.js';
import { handBits } from '../../engine/position.js';
import type { Answer, Fault } from '../../lesson/exercise.js';
import type { ExerciseGoal } from '../../lesson/exercise-goal.js';
import type { Task } from '../../lesson/parse.js';
import { SURFACE_STYLES } from '../surface/styles.js';
import type { SurfaceParts } from '../surface/view.js';
import { action, type Actions } from '../ui/controls.js';
import { drawingView, swatchView } from '../ui/drawing.js';
import type { Notice } from '../ui/frame.js';
import { handView } from '../ui/hand.js';
import type { EXERCISE_STRINGS } from './strings.js';

export type ExerciseState =
  /** `advising`: the reader has asked to be shown the move. */
  | { readonly kind: 'asking' | 'advising' | 'met' }
  | { readonly kind: 'judging'; readonly before: Game; readonly move: Move }
  /** The answer's replies are those that are still to be played. */
  | { readonly kind: 'replying'; readonly answer: Answer }
  | { readonly kind: 'missed'; readonly fault: Fault };

/** An exercise as it stands, and what its buttons do. */
export interface ShownExercise {
  readonly words: Translate<keyof typeof EXERCISE_STRINGS>;
  readonly task: Task<ExerciseGoal>;
  readonly state: ExerciseState;
  readonly game: Game;
  /** The colour that the reader plays. */
  readonly color: Color;
  readonly hasTried: boolean;
  readonly tryAgain: () => void;
  readonly showMove?: () => void;
}

const exerciseStyles = css`
  .bar:has(~ .other-hand) {
    flex-basis: 100%;
  }
  .other-hand {
    display: flex;
    flex: 1 1 100%;
    align-items: center;
    gap: 0.5em;
    min-height: 2.4em;
    font-size: 0.8em;
  }
  .other-hand .piece {
    width: auto;
    height: 2.4em;
  }
  .other-hand .hand {
    flex: 1;
    max-width: 28em;
  }
  /* Several share a row, so that the board keeps its size with four players. */
  .other-hand.shared {
    flex-basis: 25%;
    gap: 0.2em;
  }
  .shared span {
    display: none;
  }
  @media print {
    /* The verdict on the try that the board shows. */
    .frame .notice:is(.good, .news) {
      display: block;
    }
  }
`;

export const EXERCISE_STYLES = [...SURFACE_STYLES, exerciseStyles];

export function exerciseParts(exercise: ShownExercise, onward: Actions): SurfaceParts {
  const { state, words, game, showMove } = exercise;
  const isMissed = state.kind === 'missed';
  const tryAgain = action(words, 'tryAgain', exercise.tryAgain, {
    main: isMissed,
    disabled: !exercise.hasTried,
  });
  const showMe =
    showMove &&
    action(words, 'showMe', showMove, {
      name: 'hint',
      disabled: !isMissed && state.kind !== 'asking',
    });
  const others = game.colors.filter(
    (color) => color !== exercise.color && handBits(exercise.task.start.position, color),
  );
  return {
    header: others.map((color) => otherHandView(exercise, color, others.length > 1)),
    idle: noticeOf(exercise),
    board: { wholeGame: true },
    actions: state.kind === 'met' ? [tryAgain, ...onward] : [showMe, tryAgain],
  };
}

/** So many pieces have room to be drawn with squares that can be counted. */
const FEW_PIECES = 5;

function pieceView(color: Color, piece: Piece): unknown {
  const { width, height, cells } = restingShape(piece);
  const box = [0, -(height + 3) / 2, width, 3] as const;
  return drawingView(box, drawPieces(color, cells), 'piece');
}

function otherHandView(
  { game, words }: ShownExercise,
  color: Color,
  sharesRow: boolean,
): TemplateResult {
  const pieces = game.position.hand(color);
  const label = about(words, 'hands', color, { pieces: pieces.length ? pieces : words('nothing') });
  const drawing =
    pieces.length > FEW_PIECES
      ? handView(color, pieces, sharesRow ? 24 : 44, sharesRow ? 9 : 1)
      : pieces.map((piece) => pieceView(color, piece));
  return html`<div class="other-hand ${sharesRow ? 'shared' : ''}" role="img" aria-label=${label}>
    ${swatchView(color)}<span .textContent=${about(words, 'tray', color)}></span>
    ${drawing}
  </div>`;
}

const QUESTIONS = { move: 'askMove', best: 'askBest', win: 'askWin' } as const;

/** What there is to say in the exercise's present state. */
export function noticeOf(exercise: ShownExercise): Notice {
  const { state, words, game } = exercise;
  const { goal, praise, retry, language: lang } = exercise.task;
  switch (state.kind) {
    case 'asking': {
      const mover = exercise.hasTried ? game.lastMove?.color : undefined;
      const wasAnswered = mover && game.previous?.player !== game.player;
      if (wasAnswered) return { text: about(words, 'answered', mover) };
      return { text: about(words, QUESTIONS[goal.kind], exercise.color) };
    }
    case 'advising':
    case 'judging':
    case 'replying':
      return { text: words('checking') };
    case 'met':
      if (praise) return { text: praise, tone: 'good', lang };
      return { text: words(goal.kind === 'win' ? 'youWin' : 'wellDone'), tone: 'good' };
    case 'missed': {
      const { fault } = state;
      const own = fault.why === 'wrongMove' && (fault.comment || retry);
      if (own) return { text: own, tone: 'news', lang };
      return { text: sentences(describeFault(exercise, fault), retry), tone: 'news' };
    }
  }
}

function describeFault({ words }: ShownExercise, fault: Fault): string {
  switch (fault.why) {
    case 'wrongMove':
      return words('missed');
    case 'worse':
      return words(fault.exact ? 'worse' : 'seemsWorse', { count: Math.round(fault.loss) });
    case 'noWin':
      return fault.lead ? words('losesBy', { count: -fault.lead }) : words('onlyDraws');
    case 'unwinnable':
      return words('unwinnable');
  }
}
