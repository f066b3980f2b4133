/** The editor's buttons and form fields. */
import { html, noChange, nothing, type TemplateResult } from 'lit';
import { Directive, directive, type PropertyPart } from 'lit/directive.js';
import { live } from 'lit/directives/live.js';
import { focusTarget } from '../element/shell/focus.js';
import { ACTION_ICONS, iconView } from '../element/ui/icons.js';
import type { Attributes } from '../embed/link.js';
import { isOn } from '../markup/settings.js';
import type { Changes } from './value.js';

const ICONS = {
  ...ACTION_ICONS,
  drafts: 'M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z',
  right: ACTION_ICONS.agree,
  wrong: ACTION_ICONS.refuse,
  remove: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  add: ACTION_ICONS.another,
  less: 'M5 12h14',
  up: 'M5 15l7-7 7 7',
  down: 'M5 9l7 7 7-7',
  pieces: ACTION_ICONS.playOn,
  block: 'M4 4h16v16H4zM4 20L20 4M4 12l8-8M12 20l8-8',
  hand: 'M3 13v7h18v-7M7 16V6h5v5h5v5z',
  moves: ACTION_ICONS.autoplay,
  trial: 'M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5M12 20v.01',
  marks: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  crop: 'M7 2v15h15M2 7h15v15',
  squares: 'M12 3v5M12 16v5M3 12h5M16 12h5M8 8h8v8H8z',
  list: 'M9 6h11M9 12h11M9 18h11M4 6h.01M4 12h.01M4 18h.01',
};

export type Icon = keyof typeof ICONS;

interface ButtonOptions {
  readonly icon?: Icon;
  /** Shows the icon alone. The label is still its name. */
  readonly iconOnly?: boolean;
  readonly disabled?: boolean;
  /** The thing to do next. */
  readonly main?: boolean;
  readonly pressed?: boolean;
  /** By which the focus can be moved to it. */
  readonly name?: string;
}

/** One that is disabled keeps the focus, which Undo would otherwise lose at its last step. */
export const buttonView = (
  label: string,
  press: () => unknown,
  { icon, iconOnly, disabled, main, pressed, name }: ButtonOptions = {},
): TemplateResult =>
  html`<button
    type="button"
    class=${main && !disabled ? 'main' : ''}
    aria-label=${iconOnly ? label : nothing}
    title=${iconOnly ? label : nothing}
    aria-disabled=${disabled ? 'true' : nothing}
    aria-pressed=${pressed ?? nothing}
    ${focusTarget(name)}
    @click=${() => disabled || press()}
  >
    ${icon && iconView(ICONS[icon])}${iconOnly ? nothing : html`<span>${label}</span>`}
  </button>`;

export const iconButtonView = (
  label: string,
  icon: Icon,
  press: () => unknown,
  options?: ButtonOptions,
): TemplateResult => buttonView(label, press, { ...options, icon, iconOnly: true });

interface Card {
  readonly picture: unknown;
  readonly title: string;
  readonly detail: string;
  readonly tone?: Tone;
  readonly isCurrent?: boolean;
  /** By which the focus can be moved to it. */
  readonly name?: string;
}

/** A large button in a list. */
export const cardView = (card: Card, press: () => void): TemplateResult =>
  html`<button
    type="button"
    class="card"
    aria-current=${card.isCurrent || nothing}
    ${focusTarget(card.name)}
    @click=${press}
  >
    ${card.picture}
    <span><b>${card.title}</b> <small class=${card.tone ?? nothing}>${card.detail}</small></span>
  </button>`;

type Tone = 'good' | 'bad';

export interface Message {
  readonly text: string;
  readonly tone?: Tone;
}

/** A message in a box, with any buttons or fields that answer it. */
export const noteView = ({ text, tone }: Message, ...answers: unknown[]): TemplateResult =>
  html`<div class="note ${tone}">
    <p>${text}</p>
    ${answers}
  </div>`;

/** It goes above the board, with the thing to do about it, so that it is in view while the writer works. */
export const statusLineView = ({ text, tone }: Message, action?: unknown): TemplateResult =>
  html`<div class="status">
    <p class=${tone ?? nothing} role="status">${text}</p>
    ${action}
  </div>`;

/** Among fields, it has a line to itself. */
export const wideView = (field: unknown): TemplateResult => html`<div class="whole">${field}</div>`;

/** Each value with its label. */
export type Options<Value extends string> = Readonly<Partial<Record<Value, string>>>;

/** Values that are their own labels. */
export const plainOptions = (values: readonly (string | number)[]): Options<string> =>
  Object.fromEntries(values.map((value) => [value, String(value)]));

const entriesOf = <Value extends string>(options: Options<Value>) =>
  Object.entries(options) as [Value, string][];

/** A row of buttons, of which one is pressed. */
export const choicesView = <Value extends string>(
  name: string,
  options: Options<Value>,
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult =>
  html`<div class="choices" role="group" aria-label=${name}>
    ${entriesOf(options).map(([value, label]) =>
      buttonView(label, () => choose(value), { pressed: value === chosen }),
    )}
  </div>`;

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

/** A value that is none of the options, as a link may bring, is shown as it is. */
export const selectView = <Value extends string>(
  label: string,
  options: Options<Value>,
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult =>
  html`<label>
    <span>${label}</span>
    <select @change=${(event: Event) => choose(valueOf(event) as Value)}>
      ${entriesOf(chosen in options ? options : { ...options, [chosen]: chosen }).map(
        ([value, text]) =>
          html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
      )}
    </select>
  </label>`;

export const switchView = (label: string, isChecked: boolean, set: (isChecked: boolean) => void) =>
  html`<label class="switch">
    <input type="checkbox" .checked=${live(isChecked)} @change=${() => set(!isChecked)} />
    <span>${label}</span>
  </label>`;

const squeezed = (text: string): string => text.replace(/\s+/g, ' ').trim();

/**
 * The formats trim what is typed and join its lines, and a field must not do that under the
 * writer's fingers. While it has the focus, it is rewritten only if its words are others.
 */
const typed = directive(
  class extends Directive {
    render(value: string): unknown {
      return value;
    }

    override update({ element }: PropertyPart, [value]: [string]): unknown {
      const field = element as HTMLInputElement;
      const isKept = field.matches(':focus') && squeezed(field.value) === squeezed(value);
      if (!isKept && field.value !== value) field.value = value;
      return noChange;
    }
  },
);

export interface TextOptions {
  readonly example?: string;
  /** Makes it a box of several lines. */
  readonly rows?: number;
  readonly type?: 'text' | 'date' | 'url';
  /** Notation is neither spell-checked nor capitalised. */
  readonly isNotation?: boolean;
}

export function textView(
  label: string,
  value: string,
  set: (text: string) => void,
  { example = '', rows, type = 'text', isNotation }: TextOptions = {},
): TemplateResult {
  const input = (event: Event) => set(valueOf(event));
  return html`<label
    class="${type === 'date' ? '' : 'whole'} ${isNotation ? 'notation' : ''}"
    autocapitalize=${isNotation ? 'none' : nothing}
    spellcheck=${!isNotation}
  >
    <span>${label}</span>
    ${
      rows
        ? html`<textarea
            rows=${rows}
            placeholder=${example}
            .value=${typed(value)}
            @input=${input}
          ></textarea>`
        : html`<input type=${type} placeholder=${example} .value=${typed(value)} @input=${input} />`
    }
  </label>`;
}

/** A part of the page that is closed until it is needed. Only the writer closes it again. */
export const foldView = (title: string, content: unknown, isOpen = false): TemplateResult =>
  html`<details ?open=${isOpen || noChange}>
    <summary>${title}</summary>
    <div class="fields">${content}</div>
  </details>`;

/** Named texts, and the way to change them: a board's attributes, or the lines of a step or puzzle. */
export class Form {
  constructor(
    readonly value: Attributes,
    /** `field` names the form field that the changes were typed into. */
    readonly change: (changes: Changes, field?: string) => void,
  ) {}

  text(name: string, label: string, options?: TextOptions): TemplateResult {
    const value = this.value[name] ?? '';
    // A field has only `\n`, whatever it was given.
    const lineEnd = value.includes('\r\n') ? '\r\n' : '\n';
    const set = (text: string) =>
      this.change({ [name]: text.replaceAll('\n', lineEnd) || undefined }, name);
    return textView(label, value, set, options);
  }

  /** The default is not written. It is the first option, unless another is named. */
  choice(name: string, label: string, options: Options<string>, usual = Object.keys(options)[0]) {
    return selectView(label, options, this.value[name] ?? usual, (value) =>
      this.change({ [name]: value === usual ? undefined : value }),
    );
  }

  toggle(name: string, label: string): TemplateResult {
    return switchView(label, isOn(this.value[name]), (isWanted) =>
      this.change({ [name]: isWanted ? '' : undefined }),
    );
  }

  /** A switch for each word that an attribute may list. Any others that it lists stay. */
  words(name: string, legend: string, options: Options<string>): TemplateResult {
    const words: string[] = this.value[name]?.match(/[^\s,;]+/g) ?? [];
    const switches = entriesOf(options).map(([word, label]) => {
      const others = words.filter((each) => each.toLowerCase() !== word);
      return switchView(label, others.length < words.length, (isWanted) =>
        this.change({ [name]: (isWanted ? [...others, word] : others).join(' ') || undefined }),
      );
    });
    return html`<fieldset class="whole">
      <legend>${legend}</legend>
      <div class="fields">${switches}</div>
    </fieldset>`;
  }
}
