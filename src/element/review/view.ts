import { html, nothing, type TemplateResult } from 'lit';
import { describeLoss } from '../../computer/mistake-words.js';
import type { Mistake } from '../../computer/review.js';
import { about, sentences } from '../../draw/phrases.js';
import type { Host } from '../shell/host.js';
import { action, type Actions, actionView, controlsView } from '../ui/controls.js';
import { swatchView } from '../ui/drawing.js';
import { frameView, statusView } from '../ui/frame.js';
import { printedHandsView } from '../ui/hand.js';
import { handleKeys } from '../ui/keys.js';
import { pictureView } from '../ui/picture.js';
import { nameOf } from '../ui/players.js';
import { graphView } from './graph.js';
import {
  indexAt,
  mistakeShown,
  type Moment,
  ownMistakes,
  type ReviewPicture,
  type ShownReview,
  stepOfReason,
  stepsOf,
} from './moment.js';
import { statusOf } from './status.js';

/** What the reader can do in a review. */
export interface ReviewCommands {
  show(moment: Moment): void;
  /** Moves along the game or the sideline, whichever is shown. */
  goTo(step: number): void;
  toggleRunning(): void;
  toggleAccuracy(): void;
  retry(): void;
  download(): void;
  leave(): void;
}

export function reviewView(
  host: Host,
  shown: ShownReview,
  { figure, extra }: ReviewPicture,
  commands: ReviewCommands,
): TemplateResult {
  const isMarked = shown.moment.kind === 'game' && mistakeShown(shown);
  return frameView({
    kind: 'sized reviewing',
    onKey: (event) =>
      handleKeys(event, {
        arrowleft: () => commands.goTo(stepsOf(shown).step - 1),
        arrowright: () => commands.goTo(stepsOf(shown).step + 1),
        home: () => commands.goTo(0),
        end: () => commands.goTo(Infinity),
        escape: () => commands.leave(),
      }),
    header: accuracyView(shown, commands),
    status: statusView(host, statusOf(shown)),
    board: pictureView(host, figure, {
      wholeGame: true,
      last: isMarked ? undefined : figure.game.lastMove,
      extra,
    }),
    side: [
      graphView(shown, (index) => commands.show({ kind: 'game', index })),
      mistakesView(shown, commands),
      linesView(shown, commands),
      controlsView(actionsOf(host, shown, commands)),
    ],
    footer: printedHandsView(figure, figure.game.colors),
  });
}

/** Each player's accuracy. It keeps its room until they are known, and says how they are found. */
function accuracyView(shown: ShownReview, commands: ReviewCommands): TemplateResult {
  const { words, seats, review, explainsAccuracy } = shown;
  const [{ game }] = shown.stops;
  const playerView = (count: number | undefined, player: number) =>
    count === undefined
      ? nothing
      : html`<span>
          ${swatchView(game.colors[player])}
          <span class="unseen" .textContent=${nameOf(words, game, seats, player)}></span>
          <b .textContent=${words('percent', { count })}></b>
        </span>`;
  return html`<button
    part="button"
    class="accuracy"
    data-key="accuracy"
    aria-expanded=${explainsAccuracy}
    @click=${() => commands.toggleAccuracy()}
  >
    <span .textContent=${words('accuracy')}></span>
    ${review.accuracies.length ? review.accuracies.map(playerView) : '…'}
  </button>`;
}

/** The marked moves, the reader's own first, and until all are found the progress. */
function mistakesView(shown: ShownReview, commands: ReviewCommands): TemplateResult {
  const { words, review, progress } = shown;
  const marked = new Set([...ownMistakes(shown), ...review.mistakes]);
  const toggle = action(words, progress === 'running' ? 'stopReview' : 'resumeReview', () =>
    commands.toggleRunning(),
  );
  const underWay = html`<progress
      aria-label=${words('working')}
      .value=${review.progress}
    ></progress>
    ${actionView(toggle)}`;
  return html`<div class="mistakes">
    <div role="group" aria-label=${words('markedMoves')}>
      ${[...marked].map((mistake) => mistakeView(shown, mistake, commands))}
    </div>
    ${progress === 'done' ? nothing : underWay}
  </div>`;
}

function mistakeView(
  shown: ShownReview,
  mistake: Mistake,
  commands: ReviewCommands,
): TemplateResult {
  const { words, stops, moment } = shown;
  const { index } = mistake;
  const { color, piece } = mistake.tried.move;
  const number = stops[index].moveCount;
  const label = sentences(
    words('atMove', { number }),
    about(words, 'played', color, { piece }),
    describeLoss(words, mistake),
  );
  return html`<button
    part="button"
    aria-label=${label}
    aria-current=${index === indexAt(moment)}
    data-key="mistake ${index}"
    @click=${() => commands.show({ kind: 'game', index })}
  >
    ${swatchView(color)}<span .textContent=${words('markedMove', { number })}></span>
  </button>`;
}

/** The three ways to look at a mistake. They keep their room at other moves. */
function linesView(shown: ShownReview, commands: ReviewCommands): TemplateResult {
  const { words, moment } = shown;
  const mistake = mistakeShown(shown);
  const way = (name: 'asPlayed' | 'whyWorse' | 'betterLine', to: Moment | undefined) =>
    action(words, name, () => to && commands.show(to), {
      disabled: !to,
      pressed: to?.kind === moment.kind,
    });
  const ways = [
    way('asPlayed', mistake && { kind: 'game', index: mistake.index }),
    way('whyWorse', mistake?.reason && { kind: 'tried', mistake, step: stepOfReason(mistake) }),
    way('betterLine', mistake && { kind: 'best', mistake, step: 1 }),
  ];
  return html`<div class="segments">${ways.map(actionView)}</div>`;
}

function actionsOf(host: Host, shown: ShownReview, commands: ReviewCommands): Actions {
  const { words, review, progress } = shown;
  const { step, last } = stepsOf(shown);
  const hasOwn = ownMistakes(shown).length > 0;
  return [
    action(words, 'close', () => commands.leave(), { name: 'leave' }),
    action(words, 'back', () => commands.goTo(step - 1), { disabled: !step }),
    action(words, 'forward', () => commands.goTo(step + 1), { disabled: step === last }),
    action(words, 'tryAgain', () => commands.retry(), {
      disabled: !hasOwn,
      main: hasOwn && progress !== 'running',
    }),
    host.offers('download') &&
      action(words, 'download', () => commands.download(), {
        disabled: progress === 'running' || (progress === 'stopped' && !review.mistakes.length),
      }),
  ];
}
