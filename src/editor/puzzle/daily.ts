/** Puzzles that the element makes by itself: one a day or a week, or one at random. */
import { html, nothing, type TemplateResult } from 'lit';
import { define } from '../define.js';
import { previewView } from '../preview.js';
import { columnsView, type DocumentKind, Section } from '../section.js';
import { LEVEL_LABELS } from '../setup/fields.js';

export const KIND_LABELS = {
  mixed: 'A mix',
  chain: 'A chain of one colour',
  branch: 'Branches of one colour',
  pair: 'Two colours',
  fill: 'Fill the board',
};

class DailySection extends Section {
  protected override render(): TemplateResult {
    const { form, value } = this;
    const scheduleFields = html`${form.choice('every', 'A new one', { day: 'every day', week: 'every week' })}
    ${form.text('start-date', 'Day of puzzle 1', { type: 'date' })}
    ${form.text('series', 'A name, for puzzles that only your site has', { example: 'my blog' })}`;
    return columnsView(
      html`<div class="fields">
        ${form.text('caption', 'Title')} ${form.choice('kind', 'Kind', KIND_LABELS, 'chain')}
        ${form.choice('difficulty', 'Difficulty', LEVEL_LABELS, 'medium')}
        ${value.puzzle === 'random' ? nothing : scheduleFields}
      </div>`,
      previewView(value),
    );
  }
}

define('blokus-editor-daily', DailySection);

export const DAILY: DocumentKind = {
  label: 'A daily puzzle',
  description: 'A new puzzle appears by itself each day or week, with no work for you.',
  start: { mode: 'puzzle', puzzle: 'daily', kind: 'mixed' },
  sample: { mode: 'diagram', position: '##...#/#.RR../...R../G....#/GG.B.#/#.BB##' },
  section: DailySection,
};
