import { html, nothing, type TemplateResult } from 'lit/html.js';
import type { Color } from '../../engine/colors.js';
import type { Host } from '../host.js';
import type { Pointer } from '../input/pointer.js';
import { swatchView } from './shapes.js';

/** What surrounds every mode: a box that sizes itself to its parent, and the live region. */
export const rootView = (host: Host, content: TemplateResult): TemplateResult =>
  html`<div class="sizer">
    <div class="root" lang=${host.language}>
      ${content}
      <div class="unseen" role="status">${host.announcement}</div>
    </div>
  </div>`;

interface Frame {
  /** Picks a layout. */
  readonly kind?: string;
  readonly header?: unknown;
  readonly status?: unknown;
  readonly board?: unknown;
  readonly side?: unknown;
  readonly footer?: unknown;
  readonly pointer?: Pointer;
  readonly onKey?: (event: KeyboardEvent) => void;
}

/** The layout of every mode. It is one template, so what two states share keeps its focus. */
export function frameView({
  kind,
  header,
  status,
  board,
  side,
  footer,
  pointer,
  onKey,
}: Frame): TemplateResult {
  const end = pointer && ((event: PointerEvent) => pointer.end(event));
  return html`<div
    class="frame ${kind}"
    part="frame"
    @keydown=${onKey}
    @pointermove=${pointer && ((event: PointerEvent) => pointer.move(event))}
    @touchmove=${pointer && ((event: TouchEvent) => pointer.claimTouch(event))}
    @pointerup=${end}
    @pointercancel=${end}
    @contextmenu=${pointer && ((event: Event) => pointer.contextMenu(event))}
  >
    <div class="header" part="header">${header}</div>
    ${status}
    <div class="stage"><div class="fitted">${board}</div></div>
    <div class="side">${side}</div>
    ${footer}
  </div>`;
}

export interface Notice {
  readonly text: string;
  readonly tone?: 'good' | 'bad' | 'news';
}

export interface Status {
  readonly headline?: string;
  /** The colour that the headline is about. */
  readonly turn?: Color;
  /** At the end of the headline: a timer or a count. */
  readonly aside?: string;
  readonly notice?: Notice;
  readonly busy?: boolean;
}

const progressView = (host: Host) =>
  html`<progress aria-label=${host.words('working')}></progress>`;

export const statusView = (
  host: Host,
  { headline, turn, aside, notice, busy }: Status,
): TemplateResult =>
  html`<div class="status" part="status">
    ${
      headline
        ? html`<p class="headline">
            ${turn && swatchView(turn)}<b>${headline}</b>${busy ? progressView(host) : nothing}<span
              dir="ltr"
              >${aside}</span
            >
          </p>`
        : nothing
    }
    ${notice && html`<p class="notice ${notice.tone}">${notice.text}</p>`}
  </div>`;

export const waitingView = (
  host: Host,
  { header, figure }: { header?: unknown; figure?: boolean },
): TemplateResult =>
  frameView({ kind: figure ? 'figure waiting' : 'waiting', header, board: progressView(host) });

export const errorView = (host: Host, message: string): TemplateResult =>
  html`<p class="error" part="error" role="alert">
    <b>${host.words('cannotShow')}</b> <span lang="en" dir="ltr">${message}</span>
  </p>`;
