import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { Figure } from '../../draw/figure.js';
import { about, sentences } from '../../draw/phrases.js';
import { isMainLine, type Line, type Stop } from '../../sgf/line.js';
import { type Collection, titleOf } from '../../sgf/record.js';
import type { Path } from '../../sgf/tree.js';
import type { Host } from '../shell/host.js';
import type { Autoplay } from '../ui/autoplay.js';
import { type Action, type Actions, action, controlsView } from '../ui/controls.js';
import { frameView, statusView } from '../ui/frame.js';
import { handleKeys } from '../ui/keys.js';
import { pictureView } from '../ui/picture.js';
import { scoreboardView, type Seats, turnLine } from '../ui/players.js';
import type { Sheet } from '../ui/sheet.js';
import { gamesView, moveListView, type ReplayWords, variationsView } from './moves.js';

/** All that a replay shows, and what the reader can do in it. */
export interface ShownReplay {
  readonly host: Host;
  readonly words: ReplayWords;
  readonly collection: Collection;
  readonly line: Line;
  readonly index: number;
  readonly figure: Figure;
  /** Whether the last move has only just been stepped to. */
  readonly hasSteppedOn: boolean;
  readonly seats: Seats;
  /** Why the line breaks off, unless the board's notes say so. */
  readonly fault?: string;
  readonly autoplay: Autoplay;
  readonly sheet: Sheet;
  readonly download: Action | false;
  /** Goes to a stop of the line through `path`, or else of the line that is shown. */
  show(index: number, path?: Path): void;
  chooseGame(index: number): void;
  wheel(event: WheelEvent): void;
  playOn(): void;
  review(): void;
}

export function stopHeadline(words: ReplayWords, { game, move, mark }: Stop, seats: Seats): string {
  if (!move || game.over) return turnLine(words, game, seats);
  return sentences(about(words, 'played', move.color, { piece: move.piece }), mark && words(mark));
}

export function replayView(replay: ShownReplay): TemplateResult {
  const { host, words, collection, line, index, seats, sheet, show } = replay;
  const stop = line.stops[index];
  const menu = () =>
    controlsView([
      reviewAction(replay),
      replay.download,
      sheet.fullscreenAction,
      sheet.closeAction,
    ]);
  const picture = pictureView(host, replay.figure, {
    wholeGame: true,
    focusable: true,
    last: stop.game.lastMove,
    dropped: replay.hasSteppedOn,
    end: line.stops.at(-1)?.game,
  });
  return frameView({
    kind: 'sized replay',
    onKey: (event) => onKey(replay, event),
    header: [
      recordTitleView(replay),
      gamesView(words, collection.roots, collection.index, replay.chooseGame),
      scoreboardView(words, stop.game, seats),
    ],
    status: statusView(host, {
      headline: stopHeadline(words, stop, seats),
      turn: stop.move?.color,
      aside: `${stop.moveCount} / ${line.stops[line.stops.length - 1].moveCount}`,
    }),
    board: html`<div class="wheeled" @wheel=${replay.wheel}>${picture}</div>`,
    side: [
      notesView(replay),
      host.offers('moves')
        ? moveListView(words, line, index, (to) => show(to, to ? undefined : []))
        : nothing,
      host.offers('scrubber') ? scrubberView(replay) : nothing,
      controlsView(actionsOf(replay)),
    ],
    sheet: sheet.view(menu),
  });
}

function actionsOf(replay: ShownReplay): Actions {
  const { host, words, line, index, autoplay, sheet, show } = replay;
  const last = line.stops.length - 1;
  const { over } = line.stops[index].game;
  const go = (name: 'toStart' | 'back' | 'forward' | 'toEnd', run: () => void, disabled: boolean) =>
    host.offers('steps') && action(words, name, run, { disabled });
  // Whatever moves by itself can be paused, even if the writer has left the control out.
  const mayPause = host.offers('autoplay') || host.settings.autoplay;
  const name = autoplay.isPlaying ? 'pause' : 'autoplay';
  const playOn =
    host.offers('play-on') && action(words, 'playOn', replay.playOn, { disabled: over });
  return [
    go('toStart', () => show(0, []), !index && isMainLine(line.path)),
    go('back', () => show(index - 1), !index),
    mayPause && action(words, name, () => autoplay.toggle(), { disabled: !last, key: 'autoplay' }),
    go('forward', () => show(index + 1), index === last),
    go('toEnd', () => show(last), index === last),
    // Where there is nothing to play on, the review takes that place. It is always in the menu.
    (over && reviewAction(replay)) || playOn,
    (replay.download || reviewAction(replay) || sheet.fullscreenAction) && sheet.menuAction,
  ];
}

function reviewAction({ host, words, line, review }: ShownReplay): Action | false {
  const isOffered = host.offers('review') && line.stops.some(({ move }) => move);
  return isOffered && action(words, 'review', review);
}

/** The writer's own markup, or else the `caption`, or else the title, unless the list of games has it. */
function recordTitleView({ host, collection }: ShownReplay): unknown {
  const title =
    host.settings.caption || (collection.roots.length > 1 ? '' : titleOf(collection.record));
  if (!title && !host.element.querySelector(':scope > [slot=caption]')) return nothing;
  return html`<div class="title" part="caption" dir="auto" lang=${host.pageLanguage}>
    <slot name="caption"><b .textContent=${title}></b></slot>
  </div>`;
}

function onKey({ index, sheet, show }: ShownReplay, event: KeyboardEvent): void {
  if ((event.target as Element).matches('input, select')) return;
  handleKeys(event, {
    arrowleft: () => show(index - 1),
    arrowright: () => show(index + 1),
    home: () => show(0, []),
    end: () => show(Infinity),
    escape: sheet.isOpen && (() => sheet.close()),
  });
}

/** A comment of more letters than this may not fit its box, so it can be opened out. */
const LONG_COMMENT = 120;
/** What a row of variations takes of that room. */
const ROW_OF_LETTERS = 45;

function notesView({ host, words, line, index, fault, sheet, show }: ShownReplay): TemplateResult {
  const stop = line.stops[index];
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
  const rowsTaken = stop.hasVariations ? 1 : 0;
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
    ${fault && html`<p class="bad" part="error" lang="en" .textContent=${fault}></p>`}
    ${variationsView(words, line, index, (path, to) => show(to, path))} ${isLong ? more : nothing}
    ${commentView}
    <p .textContent=${game.over ? words(game.rules.scoring) : ''}></p>
  </div>`;
}

const scrubberView = ({ words, line, index, show }: ShownReplay) =>
  html`<input
    type="range"
    aria-label=${words('scrubber')}
    max=${line.stops.length - 1}
    .value=${live(String(index))}
    @input=${({ target }: Event) => show((target as HTMLInputElement).valueAsNumber)}
  />`;
