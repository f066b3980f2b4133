import { html, nothing, type TemplateResult } from 'lit';
import type { Mistake } from '../../computer/review.js';
import { about } from '../../draw/describe.js';
import { sentences } from '../../draw/phrases.js';
import { pictureView } from '../ui/board.js';
import { type Actions, action, buttonView, controlsView } from '../ui/controls.js';
import { frameView, statusView } from '../ui/frame.js';
import { printedHandsView } from '../ui/hand.js';
import { handleKeys } from '../ui/keys.js';
import { swatchView } from '../ui/shapes.js';
import { describeLoss } from './describe.js';
import { graphView } from './graph.js';
import type { ReviewMode } from './mode.js';
import { type Place, stepOfReason } from './place.js';
import { statusOf } from './status.js';

export function reviewView(mode: ReviewMode): TemplateResult {
  const { host, subject, place, mistake } = mode;
  const { figure, extra } = mode.picture;
  const last = mistake && place.kind === 'game' ? undefined : figure.game.lastMove;
  return frameView({
    kind: 'sized reviewing',
    onKey: (event) =>
      handleKeys(event, {
        arrowleft: () => mode.undo(),
        arrowright: () => mode.redo(),
        home: () => mode.goTo(0),
        end: () => mode.goTo(Infinity),
        escape: () => subject.leave(),
      }),
    status: statusView(host, statusOf(mode)),
    board: pictureView(host, figure, { wholeGame: true, last, extra }),
    side: [graphView(mode), mistakesView(mode), linesView(mode), controlsView(actionsOf(mode))],
    footer: printedHandsView(figure, figure.game.colors),
  });
}

/** The marked moves, and until all are found the progress. */
function mistakesView(mode: ReviewMode): TemplateResult {
  const { words, analysis, isRunning } = mode;
  const { mistakes, progress } = analysis.review;
  const toggle = action(words, isRunning ? 'stopReview' : 'resumeReview', () =>
    mode.toggleRunning(),
  );
  const progressView = html`<progress aria-label=${words('working')} .value=${progress}></progress>
    ${buttonView(toggle)}`;
  return html`<div class="mistakes">
    <div role="group" aria-label=${words('markedMoves')}>
      ${mistakes.map((mistake) => mistakeView(mode, mistake))}
    </div>
    ${analysis.isDone ? nothing : progressView}
  </div>`;
}

function mistakeView(mode: ReviewMode, mistake: Mistake): TemplateResult {
  const { words, subject } = mode;
  const { index } = mistake;
  const { color, piece } = mistake.tried.move;
  const number = subject.stops[index].moveCount;
  const label = sentences(
    words('atMove', { number }),
    about(words, 'played', color, { piece }),
    describeLoss(words, mistake),
  );
  return html`<button
    part="button"
    aria-label=${label}
    aria-current=${index === mode.index}
    data-key="mistake ${index}"
    @click=${() => mode.show({ kind: 'game', index })}
  >
    ${swatchView(color)}<span .textContent=${words('markedMove', { number })}></span>
  </button>`;
}

/** The three ways to look at a mistake. They keep their room at other moves. */
function linesView(mode: ReviewMode): TemplateResult {
  const { words, mistake, place, index } = mode;
  const way = (name: 'asPlayed' | 'whyWorse' | 'betterLine', to: Place | false | undefined) =>
    action(words, name, () => to && mode.show(to), {
      disabled: !to,
      pressed: !!to && to.kind === place.kind,
    });
  const canBeShown = mistake && (!!mistake.reason || mistake.tried.replies.length > 0);
  const ways = [
    way('asPlayed', mistake && { kind: 'game', index }),
    way('whyWorse', canBeShown && { kind: 'tried', mistake, step: stepOfReason(mistake) }),
    way('betterLine', mistake && { kind: 'best', mistake, step: 1 }),
  ];
  return html`<div class="segments">${ways.map(buttonView)}</div>`;
}

function actionsOf(mode: ReviewMode): Actions {
  const { host, words, subject, analysis } = mode;
  const { step, last } = mode.steps;
  const hasOwn = mode.ownMistakes.length > 0;
  return [
    action(words, 'close', () => subject.leave(), { name: 'leave' }),
    action(words, 'back', () => mode.undo(), { disabled: !step }),
    action(words, 'forward', () => mode.redo(), { disabled: step === last }),
    action(words, 'tryAgain', () => mode.retry(), {
      disabled: !hasOwn,
      main: hasOwn && !mode.isRunning,
    }),
    host.offers('download') &&
      action(words, 'download', () => void mode.download(), {
        disabled: mode.isRunning || !(analysis.isDone || analysis.review.mistakes.length),
      }),
  ];
}
