import { html, nothing, type TemplateResult } from 'lit';
import type { Host } from './host.js';
import type { Mode } from './mode.js';
import type { Failure } from './part.js';
import { reloadKeepingProgress } from './reload.js';

export const SHELL_STRINGS = {
  working: 'Working',
  cannotShow: 'This Blokus board cannot be shown.',
  partMissing: 'Part of this Blokus board could not be loaded.',
  retry: 'Try again',
  reload: 'Reload the page',
};

/** What the element draws. */
export type Display =
  | { readonly kind: 'waiting'; readonly isFigure?: boolean }
  | { readonly kind: 'refused'; readonly message: string }
  | { readonly kind: 'shown'; readonly mode: Mode; readonly notes: readonly string[] };

type ShellWords = (key: keyof typeof SHELL_STRINGS) => string;

/** What surrounds every mode: a box that sizes itself to its parent, and the live region. */
export function shellView(host: Host, display: Display): TemplateResult {
  const { language, announcer, downloads } = host;
  const words = language.wordsFor(SHELL_STRINGS);
  return html`<div class="sizer">
    <div class="root" lang=${language.tag}>
      ${downloads.failure ? failureView(words, downloads.failure) : nothing}
      ${displayView(words, display, !downloads.failure)}
      <div class="unseen" role="status" .textContent=${announcer.text}></div>
    </div>
  </div>`;
}

function displayView(words: ShellWords, display: Display, isWorking: boolean): unknown {
  switch (display.kind) {
    case 'shown':
      return [display.mode.render(), display.notes.map(noteView)];
    case 'refused':
      return html`<p class="error" part="error" role="alert">
        <b .textContent=${words('cannotShow')}></b> ${forWriter(display.message)}
      </p>`;
    case 'waiting':
      // A prerendered picture stands in until the mode is ready.
      return html`<slot name="picture">
          <div class="waiting ${display.isFigure ? 'square' : 'sized'}" part="frame">
            ${isWorking ? html`<progress aria-label=${words('working')}></progress>` : nothing}
          </div>
        </slot>
        ${display.isFigure ? html`<slot name="caption" class="early-caption"></slot>` : nothing}`;
  }
}

const forWriter = (message: string) =>
  html`<span lang="en" dir="ltr" .textContent=${message}></span>`;

const noteView = (message: string) =>
  html`<p class="error warning" part="error">${forWriter(message)}</p>`;

function failureView(words: ShellWords, { retry, wasRetried }: Failure): TemplateResult {
  const button = (name: 'retry' | 'reload', run: () => void) =>
    html`<button part="button" class=${name} @click=${run} .textContent=${words(name)}></button>`;
  return html`<p class="error" part="error" role="alert">
    <b .textContent=${words('partMissing')}></b> ${button('retry', retry)}
    ${wasRetried ? button('reload', reloadKeepingProgress) : nothing}
  </p>`;
}
