import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { downloadAction } from '../play/download.js';
import { pictureView } from '../ui/board.js';
import { clamp } from '../ui/clamp.js';
import { type Action, type Actions, action, controlsView } from '../ui/controls.js';
import { frameView, statusView } from '../ui/frame.js';
import { handleKeys } from '../ui/keys.js';
import { scoreboardView } from '../ui/players.js';
import type { ReplayMode } from './mode.js';
import { moveListView } from './moves.js';
import { variationsView } from './variations.js';

export function replayView(mode: ReplayMode): TemplateResult {
  const { host, words, line, stop, sheet } = mode;
  const { game } = stop;
  const { names } = host.settings;
  const moveCount = line.stops[mode.last].moveCount;
  const menu = () =>
    controlsView([
      reviewAction(mode),
      downloadAction(host, mode.tree, names.length ? { names } : {}),
      sheet.fullscreenAction,
      sheet.closeAction,
    ]);
  return frameView({
    kind: 'sized replay',
    onKey: (event) => onKey(mode, event),
    header: [titleView(mode), scoreboardView(words, game, mode.seats)],
    status: statusView(host, {
      headline: mode.headline,
      turn: stop.move?.color,
      aside: `${stop.moveCount} / ${moveCount}`,
    }),
    board: pictureView(host, mode.figure, {
      wholeGame: true,
      focusable: true,
      last: game.lastMove,
      dropped: mode.hasSteppedOn,
    }),
    side: [
      notesView(mode),
      host.offers('moves') ? moveListView(mode) : nothing,
      host.offers('scrubber') ? scrubberView(mode) : nothing,
      controlsView(actionsOf(mode)),
    ],
    sheet: sheet.view(menu),
  });
}

function actionsOf(mode: ReplayMode): Actions {
  const { host, words, index, last, autoplay, sheet } = mode;
  const go = (name: 'toStart' | 'back' | 'forward' | 'toEnd', to: number) =>
    host.offers('steps') &&
    action(words, name, () => mode.goTo(to), { disabled: clamp(to, 0, last) === index });
  // Whatever moves by itself can be paused, even if the writer has left the control out.
  const mayPause = host.offers('autoplay') || host.settings.autoplay;
  const name = autoplay.isPlaying ? 'pause' : 'autoplay';
  const playOn =
    host.offers('play-on') &&
    action(words, 'playOn', () => void mode.playOn(), { disabled: mode.game.over });
  return [
    go('toStart', 0),
    go('back', index - 1),
    mayPause && action(words, name, () => autoplay.toggle(), { disabled: !last, key: 'autoplay' }),
    go('forward', index + 1),
    go('toEnd', last),
    // Where there is nothing to play on, the review takes that place. It is always in the menu.
    (mode.game.over && reviewAction(mode)) || playOn,
    (host.offers('download') || reviewAction(mode) || sheet.fullscreenAction) && sheet.menuAction,
  ];
}

function reviewAction(mode: ReplayMode): Action | false {
  const { host, words, line, last } = mode;
  const isOffered = host.offers('review') && line.stops[last].moveCount > 0;
  return isOffered && action(words, 'review', () => void mode.review());
}

/** The writer's own markup, or else the `caption` attribute, or else the record's title. */
function titleView({ host, tree }: ReplayMode): unknown {
  const title = host.settings.caption || tree.title;
  if (!title && !host.element.querySelector(':scope > [slot=caption]')) return nothing;
  return html`<div class="title" part="caption" dir="auto" lang=${host.pageLanguage}>
    <slot name="caption"><b .textContent=${title}></b></slot>
  </div>`;
}

function onKey(mode: ReplayMode, event: KeyboardEvent): void {
  if ((event.target as Element).matches('input, select')) return;
  const { sheet } = mode;
  handleKeys(event, {
    arrowleft: () => mode.goTo(mode.index - 1),
    arrowright: () => mode.goTo(mode.index + 1),
    home: () => mode.goTo(0),
    end: () => mode.goTo(mode.last),
    escape: sheet.isOpen && (() => sheet.close()),
  });
}

/** A comment of more letters than this may not fit its box, so it can be opened out. */
const LONG_COMMENT = 120;
/** What a row of variations takes of that room. */
const ROW_OF_LETTERS = 45;

function notesView(mode: ReplayMode): TemplateResult {
  const { host, words, line, stop, sheet } = mode;
  const { comment, game } = stop;
  const commentView = html`<p
    dir="auto"
    class="comment"
    lang=${host.pageLanguage}
    .textContent=${comment}
  ></p>`;
  const whole = () =>
    html`<div class="whole" tabindex="0" role="group" aria-label=${words('comments')}>
        ${commentView}
      </div>
      ${controlsView([sheet.closeAction])}`;
  const rowsTaken = stop.variationCount > 1 ? 1 : 0;
  const isLong =
    comment.length > LONG_COMMENT - rowsTaken * ROW_OF_LETTERS ||
    comment.split('\n').length > 3 - rowsTaken;
  const more = html`<button
    part="button"
    class="more"
    data-key="more"
    @click=${() => sheet.show(words('comments'), whole)}
    .textContent=${words('more')}
  ></button>`;
  return html`<div
    class="notes"
    tabindex="0"
    role="group"
    aria-label=${words('comments')}
    .scrollTop=${guard([stop], () => live(0))}
  >
    ${line.error && html`<p class="bad" part="error" lang="en" .textContent=${line.error}></p>`}
    ${variationsView(mode)} ${isLong ? more : nothing} ${commentView}
    <p .textContent=${game.over ? words(game.rules.scoring) : ''}></p>
  </div>`;
}

const scrubberView = (mode: ReplayMode) =>
  html`<input
    type="range"
    aria-label=${mode.words('scrubber')}
    max=${mode.last}
    .value=${live(String(mode.index))}
    @input=${({ target }: Event) => mode.goTo((target as HTMLInputElement).valueAsNumber)}
  />`;
