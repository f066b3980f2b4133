/** A document as text, which is also all that is left to edit if it cannot be read. */
import { html, type TemplateResult } from 'lit';
import { conflictView } from './board/board.js';
import { foldView, type Form } from './controls.js';
import { removing, RULE_ATTRIBUTES } from './value.js';

const NOTATION: Record<string, readonly [label: string, example: string]> = {
  moves: ['Moves', 'a20,b20 t20'],
  marks: ['Marks', 'c3 c3-e5 c3=A c3>e5'],
  trial: ['Trial', 'c3,d3'],
  crop: ['Crop', 'a1-f6'],
  show: ['Overlays', 'red:corners pieces F5 turns'],
  done: ['Goal', 'move c3,d3'],
  wrong: ['Wrong tries', 'c3,d3 - Why it fails'],
  solution: ['Solution', 'blue:c3,d3 blue:e4'],
  controls: ['Controls to keep', 'undo restart hint'],
};

/** A key may bring back the board, which on a phone pushes the field off the screen. */
function keepInView({ target }: Event): void {
  requestAnimationFrame(() => (target as Element).scrollIntoView({ block: 'nearest' }));
}

/** What the tools write, for those who would rather type. */
export function notationFold(form: Form, names: readonly string[], isOpen = false): TemplateResult {
  const fields = html`${form.text('position', 'Text', { rows: 12, isNotation: true })}
  ${names.map((name) => form.text(name, NOTATION[name][0], { example: NOTATION[name][1], isNotation: true }))}`;
  return html`<div @input=${keepInView}>${foldView('As text', fields, isOpen)}</div>`;
}

/** Stands in for a board whose text cannot be read at all. */
export const unreadableView = (form: Form, { message }: Error): TemplateResult =>
  conflictView({
    text: `${message} Mend that under “As text”, or undo.`,
    mends: {
      'Start from an empty board': () =>
        form.change(removing(['position', 'game-number', ...RULE_ATTRIBUTES])),
    },
  });
