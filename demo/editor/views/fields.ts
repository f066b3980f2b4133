/** The form: a field for each attribute that the chosen product takes. */
import { html, nothing, type TemplateResult } from 'lit/html.js';
import { live } from 'lit/directives/live.js';
import { MAX_SIZE } from '../../../src/engine/cells.js';
import { takes } from '../draft.js';
import type { Editor } from '../editor.js';
import { sketching } from '../tools.js';
import { optionsOf, selectView, valueOf } from './controls.js';

type Field = (editor: Editor, name: string) => TemplateResult;

const typing = (editor: Editor, name: string) => (event: Event) => {
  const value = valueOf(event);
  editor.change({ [name]: value || undefined }, name);
};

const text =
  (label: string, { example = '', type = 'text' } = {}): Field =>
  (editor, name) =>
    html`<label class=${type === 'text' ? 'whole' : ''}>
      ${label}
      <input
        name=${name}
        type=${type}
        placeholder=${example}
        autocapitalize=${example ? 'none' : 'sentences'}
        spellcheck=${!example}
        .value=${live(editor.draft[name] ?? '')}
        @input=${typing(editor, name)}
      />
    </label>`;

/** The first value is the element's default, and is not written. */
const choice =
  (label: string, values: string[]): Field =>
  (editor, name) =>
    selectView(label, optionsOf(values), editor.draft[name] ?? values[0], (value) =>
      editor.change({ [name]: value === values[0] ? undefined : value }),
    );

const toggle =
  (label: string): Field =>
  (editor, name) =>
    html`<label class="switch">
      <input
        type="checkbox"
        name=${name}
        .checked=${live(name in editor.draft)}
        @change=${() => editor.change({ [name]: name in editor.draft ? undefined : '' })}
      />
      ${label}
    </label>`;

const size: Field = (editor) => {
  const position = editor.sketch?.position;
  if (!position) return html``;
  const { width, height } = position;
  const sizeView = (
    label: string,
    value: number,
    sizeWith: (typed: number) => [number, number],
  ) => {
    const resize = ({ target }: Event) => {
      if (!(target instanceof HTMLInputElement) || !target.reportValidity()) return;
      const next = sizeWith(target.valueAsNumber);
      editor.change(sketching(editor.draft, (sketch) => sketch.resize(...next)));
    };
    return html`<label>
      ${label}
      <input type="number" required min="1" max=${MAX_SIZE} .value=${value} @change=${resize} />
    </label>`;
  };
  return html`${sizeView('Columns', width, (typed) => [typed, height])}
  ${sizeView('Rows', height, (typed) => [width, typed])}`;
};

const positionText: Field = (editor, name) =>
  html`<label class="whole">
    Position text
    <textarea
      name=${name}
      rows="11"
      autocapitalize="none"
      spellcheck="false"
      placeholder="No text is the standard empty board."
      .value=${live(editor.draft[name] ?? '')}
      @input=${typing(editor, name)}
    ></textarea>
  </label>`;

const inExercise =
  (field: Field): Field =>
  (editor, name) =>
    editor.draft.done || editor.draft[name] ? field(editor, name) : html``;

type Fields = Readonly<Record<string, Field>>;

const SETTINGS: Fields = {
  caption: text('Title or caption'),
  position: size,
  variant: choice('Variant', ['classic', 'duo']),
  kind: choice('Kind', ['chain', 'mixed', 'branch', 'pair', 'fill']),
  difficulty: choice('Difficulty', ['medium', 'easy', 'hard']),
  every: choice('A new one every', ['day', 'week']),
  'start-date': text('Day of puzzle 1', { type: 'date' }),
  series: text('Series, for puzzles of your own', { example: 'my-blog' }),
  level: choice('Computer’s level', ['medium', 'easy', 'hard']),
  computer: text('The computer plays', { example: 'yellow red green' }),
  show: text('Overlays', { example: 'corners forbidden gains numbers hands' }),
  praise: inExercise(text('Said after the right move')),
  retry: inExercise(text('Said after a wrong move')),
  live: toggle('Readers can try pieces'),
  autoplay: toggle('Play the moves'),
  loop: toggle('Loop them'),
  'allow-undo': toggle('Allow undo'),
  'no-coordinates': toggle('Hide coordinates'),
};

/** What the tools write, for those who would rather type. */
const NOTATION: Fields = {
  position: positionText,
  moves: text('Moves', { example: 'a20,b20 t20' }),
  trial: text('Trial', { example: 'c3,d3' }),
  done: text('An exercise’s goal', { example: 'move c3,d3, or best, or win' }),
  marks: text('Marks', { example: 'c3 c3-e5 c3=A c3>e5' }),
  crop: text('Crop', { example: 'a1-f6' }),
};

const fieldsView = (editor: Editor, fields: Fields): TemplateResult =>
  html`<div class="fields">
    ${Object.entries(fields).map(([name, field]) =>
      takes(editor.product, name) ? field(editor, name) : nothing,
    )}
  </div>`;

export const settingsView = (editor: Editor) => fieldsView(editor, SETTINGS);
export const notationView = (editor: Editor) => fieldsView(editor, NOTATION);
