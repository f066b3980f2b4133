import { html, type TemplateResult } from 'lit/html.js';
import { live } from 'lit/directives/live.js';

export const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

export const buttonView = (label: string, press: () => void, enabled = true): TemplateResult =>
  html`<button type="button" ?disabled=${!enabled} @click=${press}>${label}</button>`;

/** A row of buttons, of which one is pressed. */
export function choicesView<Choice extends { readonly label: string }>(
  name: string,
  choices: readonly Choice[],
  chosen: Choice,
  choose: (choice: Choice) => void,
): TemplateResult {
  return html`<div class="buttons choices" role="group" aria-label=${name}>
    ${choices.map(
      (choice) =>
        html`<button type="button" aria-pressed=${choice === chosen} @click=${() => choose(choice)}>
          ${choice.label}
        </button>`,
    )}
  </div>`;
}

type Options<Value> = readonly (readonly [value: Value, text: string])[];

/** A value from a link that is none of the options is shown as it is. */
export function selectView<Value extends string>(
  label: string,
  options: Options<Value>,
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const isKnown = options.some(([value]) => value === chosen);
  const entries = isKnown ? options : [...options, ...optionsOf([chosen])];
  return html`<label>
    ${label}
    <select @change=${(event: Event) => choose(valueOf(event) as Value)}>
      ${entries.map(
        ([value, text]) =>
          html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
      )}
    </select>
  </label>`;
}

/** Options that are shown as they are written. */
export const optionsOf = <Value extends string>(values: readonly Value[]): Options<Value> =>
  values.map((value) => [value, value]);
