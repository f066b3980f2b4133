import { css, html, nothing, type TemplateResult } from 'lit';
import type { Translate } from '../../draw/phrases.js';
import { focusTarget } from '../shell/focus.js';
import { type Action, listControl } from '../shell/press.js';
import { iconFor } from './icons.js';

export type { Action };

/** Actions in order. One that is not on offer is `false` or `undefined`. */
export type Actions = readonly (Action | false | undefined)[];

/** An action that is labelled with the string of its name. */
export const action = <Key extends string>(
  words: Translate<Key>,
  name: NoInfer<Key>,
  run: () => void,
  options?: Partial<Action>,
): Action => ({ name, label: words(name), run, ...options });

/** A disabled button can still hold the focus, so that pressing it never drops a keyboard user. */
export function actionView(control: Action): TemplateResult {
  const { name, label, run, disabled, pressed, main, key } = control;
  listControl(control);
  return html`<button
    part="button"
    class=${main ? `${name} main` : name}
    data-key=${key ?? name}
    ${focusTarget(name, main && 'main')}
    aria-disabled=${disabled || nothing}
    aria-pressed=${pressed ?? nothing}
    @click=${() => disabled || run()}
  >
    ${iconFor(name)}<span .textContent=${label}></span>
  </button>`;
}

export const controlsView = (actions: Actions): TemplateResult | undefined =>
  actions.some(Boolean)
    ? html`<div class="controls" part="controls">
        ${actions.map((each) => (each ? actionView(each) : nothing))}
      </div>`
    : undefined;

export const controlStyles = css`
  button,
  input,
  select {
    margin: 0;
    border: 1px solid var(--bb-line);
    border-radius: var(--bb-radius);
    background: none;
    color: inherit;
    font: inherit;
    accent-color: var(--bb-accent);
  }
  /* An iPhone zooms in on a field whose text is smaller. */
  input,
  select {
    font-size: max(1em, 16px);
    text-overflow: ellipsis;
  }
  option,
  optgroup {
    background: Canvas;
    color: CanvasText;
  }
  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.25em;
    padding: 0 0.5em;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }
  @media (hover: hover) {
    button:hover {
      background: var(--bb-tint);
    }
  }
  button[aria-pressed='true'],
  button[aria-current='true'] {
    border-color: currentColor;
    background: var(--bb-tint);
    font-weight: 700;
  }
  button[aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }
  button.main {
    border-color: transparent;
    background: var(--bb-accent);
    color: #fff;
    font-weight: 700;
    outline-offset: -4px;
  }
  .icon {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
  .controls,
  .segments {
    display: flex;
    gap: 0.25em;
  }
  .controls {
    flex-wrap: wrap;
  }
  .controls button {
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.1em;
    min-width: min-content;
    min-height: 2.75em;
    padding: 0 1px;
  }
  .controls .icon + span {
    font-size: 0.68em;
    white-space: nowrap;
  }
  .segments button {
    flex: 1;
    min-height: 2.3em;
    font-size: 0.875em;
  }
  dialog {
    width: 26em;
    border: 1px solid;
    border-radius: 0.5em;
    --bb-line: GrayText;
    --bb-radius: var(--blokus-radius, 0.5em);
    --bb-accent: var(--blokus-accent, #1a5fd0);
  }
  dialog .controls {
    margin-block: 0.75em;
  }
  dialog textarea {
    width: 100%;
    height: 8em;
    font-size: 16px;
  }
  @media screen and (max-height: 37em) {
    .controls button {
      min-height: 2.3em;
    }
    .segments button {
      min-height: 2em;
    }
  }
  @media (forced-colors: active) {
    button[aria-pressed='true'],
    button[aria-current='true'] {
      outline: 3px solid Highlight;
      outline-offset: -3px;
    }
    button:focus-visible {
      outline: 3px dashed;
    }
  }
  @media print {
    .controls,
    .segments,
    .bar button,
    progress {
      display: none;
    }
  }
`;
