import { html, nothing, type TemplateResult } from 'lit';
import type { Color } from '../../engine/colors.js';
import type { Host } from '../shell/host.js';
import { swatchView } from './drawing.js';
import { proseView } from './piece-names.js';
import { FRAME_STRINGS } from './strings.js';

interface Frame {
  /** Classes that pick a layout. The default, `sized`, has a height that never changes. */
  readonly kind?: string;
  readonly header?: unknown;
  readonly status?: unknown;
  readonly board?: unknown;
  readonly side?: unknown;
  /** Lies over the side, which stays in place under it. */
  readonly sheet?: unknown;
  readonly footer?: unknown;
  /** Follows a pointer wherever in the frame it goes. */
  readonly pointer?: EventListenerObject;
  readonly onKey?: (event: KeyboardEvent) => void;
}

/** The layout of every mode. It is one template, so what two states share keeps its focus. */
export function frameView(frame: Frame): TemplateResult {
  const { kind = 'sized', header, status, board, side, sheet, footer, pointer, onKey } = frame;
  return html`<div
    class="frame ${kind}"
    part="frame"
    @click=${doubleTapGuard}
    @keydown=${onKey}
    @pointermove=${pointer}
    @touchmove=${pointer}
    @pointerup=${pointer}
    @pointercancel=${pointer}
    @contextmenu=${pointer}
  >
    <div class="header" part="header">${header}</div>
    ${status}
    <div class="stage"><div class="fitted">${board}</div></div>
    <div class="side ${sheet ? 'covered' : ''}">${side}<slot name="controls"></slot>${sheet}</div>
    ${footer}
  </div>`;
}

export interface Notice {
  readonly text: string;
  readonly tone?: 'good' | 'bad' | 'news';
  /** Set if the writer wrote it, in the page's language. */
  readonly lang?: string;
}

export interface Status {
  readonly headline?: string;
  /** The colour that the headline is about. */
  readonly turn?: Color;
  /** At the end of the headline: a timer or a count. */
  readonly aside?: string;
  readonly notice?: Notice;
  readonly busy?: boolean;
  /** Something that needs the reader's attention for as long as it lasts. */
  readonly alert?: unknown;
}

export const progressView = (host: Host): TemplateResult =>
  html`<progress aria-label=${host.wordsFor(FRAME_STRINGS)('working')}></progress>`;

const headlineView = (host: Host, { headline, turn, aside = '', busy }: Status) =>
  html`<p class="headline">
    ${turn && swatchView(turn)}<b .textContent=${headline}></b>
    ${busy ? progressView(host) : nothing}<span dir="ltr" .textContent=${aside}></span>
  </p>`;

const noticeView = ({ text, tone, lang }: Notice) => proseView(`notice ${tone}`, text, lang);

export const statusView = (host: Host, status: Status): TemplateResult =>
  html`<div class="status" part="status">
    ${status.alert} ${status.headline ? headlineView(host, status) : nothing}
    ${status.notice && noticeView(status.notice)}
  </div>`;

/** A title in the header. */
export const titleView = (title: string, lang?: string): TemplateResult =>
  html`<p class="bar"><b dir="auto" lang=${lang ?? nothing} .textContent=${title}></b></p>`;

/** The writer's title for the whole board, above a header that has other things to say. */
export const captionLineView = ({ pageLanguage }: Host, caption: string): unknown =>
  caption
    ? html`<p
        class="caption-line"
        part="caption"
        dir="auto"
        lang=${pageLanguage}
        .textContent=${caption}
      ></p>`
    : nothing;

/** A second tap within this time and distance is taken as part of the first. */
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 24;

interface Tap {
  readonly time: number;
  readonly x: number;
  readonly y: number;
  /** The `data-key` of the control, which names what it would do. */
  readonly key?: string;
}

const lastTaps = new WeakMap<Node, Tap>();

/**
 * A click listener for a frame. It drops the second half of a double tap if the first has changed
 * what lies under the finger, and lets a control that is still the same be tapped at any speed.
 */
const doubleTapGuard = {
  capture: true,
  handleEvent(event: MouseEvent): void {
    // A click that comes from a key or a screen reader has a `detail` of 0.
    if (!event.detail) return;
    const target = event.target as Element;
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const key = target.closest<HTMLElement>('[data-key]')?.dataset.key;
    const last = lastTaps.get(target.getRootNode());
    const isSecondHalf =
      last &&
      time - last.time < DOUBLE_TAP_MS &&
      Math.hypot(x - last.x, y - last.y) < DOUBLE_TAP_PIXELS;
    if (isSecondHalf && key !== last.key) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      lastTaps.set(target.getRootNode(), { time, x, y, key });
    }
  },
};
