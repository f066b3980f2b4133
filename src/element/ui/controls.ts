import { html, nothing, type TemplateResult } from 'lit';
import type { Translate } from '../../draw/phrases.js';
import { focusTarget } from '../shell/focus.js';
import { type Action, listControl } from '../shell/press.js';
import { iconView } from './icons.js';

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
export function buttonView(control: Action): TemplateResult {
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
    ${iconView(name)}<span .textContent=${label}></span>
  </button>`;
}

export const controlsView = (actions: Actions): TemplateResult | undefined =>
  actions.some(Boolean)
    ? html`<div class="controls" part="controls">
        ${actions.map((each) => (each ? buttonView(each) : nothing))}
      </div>`
    : undefined;
