import { html, nothing, type TemplateResult } from 'lit';
import type { Failure } from './downloads.js';
import type { State } from './loader.js';
import type { Services } from './services.js';
import { SHELL_STRINGS } from './strings.js';

type Words = (key: keyof typeof SHELL_STRINGS) => string;

/** What surrounds every mode: a box that sizes itself to its parent, and the live region. */
export function shellView(services: Services, state: State): TemplateResult {
  const { language, announcer, downloads } = services;
  const words = language.wordsFor(SHELL_STRINGS);
  return html`<div class="sizer">
    <div class="root" lang=${language.tag}>
      ${downloads.failure ? failureView(words, downloads.failure) : nothing}
      ${stateView(words, state, !downloads.failure)}
      <div class="unseen" role="status" .textContent=${announcer.text}></div>
    </div>
  </div>`;
}

function stateView(words: Words, state: State, isWorking: boolean): unknown {
  switch (state.kind) {
    case 'shown':
      return [state.mode.render(), state.warnings.map(warningView)];
    case 'refused':
      return html`<p class="error" part="error" role="alert">
        <b .textContent=${words('cannotShow')}></b> ${forWriter(state.message)}
      </p>`;
    case 'waiting':
      // A prerendered picture stands in until the mode is ready.
      return html`<slot name="picture">
          <div class="waiting ${state.isFigure ? 'square' : 'sized'}" part="frame">
            ${isWorking ? html`<progress aria-label=${words('working')}></progress>` : nothing}
          </div>
        </slot>
        ${state.isFigure ? html`<slot name="caption" class="early-caption"></slot>` : nothing}`;
  }
}

const forWriter = (message: string) =>
  html`<span lang="en" dir="ltr" .textContent=${message}></span>`;

const warningView = (message: string) =>
  html`<p class="error warning" part="error">${forWriter(message)}</p>`;

function failureView(words: Words, { retry, wasRetried }: Failure): TemplateResult {
  const button = (name: 'retry' | 'reload', run: () => void) =>
    html`<button part="button" class=${name} @click=${run} .textContent=${words(name)}></button>`;
  return html`<p class="error" part="error" role="alert">
    <b .textContent=${words('partMissing')}></b> ${button('retry', retry)}
    ${wasRetried ? button('reload', () => location.reload()) : nothing}
  </p>`;
}
