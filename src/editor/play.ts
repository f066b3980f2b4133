/** A game for readers to play, from the empty board or from any position. */
import { html, type TemplateResult } from 'lit';
import { foldView } from './controls.js';
import { define } from './define.js';
import { type DocumentKind, Section, type Workspace } from './section.js';
import { AID_LABELS, boardFields, opponentFields } from './setup/fields.js';
import { Setup } from './setup/setup.js';
import { arrangingTools, movesTool } from './setup/tools.js';

class PlaySection extends Section {
  #workspace(setup: Setup): Workspace {
    const { form, figure, conflicts, colors } = setup;
    return {
      figure,
      conflicts,
      tools: [movesTool(setup), ...arrangingTools(setup, { isFull: true })],
      fields: html`<div class="fields">
          ${form.text('caption', 'Title')} ${opponentFields(form, colors)}
          ${form.toggle('allow-undo', 'Allow undo')} ${form.toggle('sound', 'Sound')}
          ${form.words('show', 'Aids', AID_LABELS)}
        </div>
        ${foldView('Board', boardFields(this, setup, { cleared: { position: undefined } }), true)}`,
    };
  }

  protected override render(): TemplateResult {
    const setup = Setup.read(this.form, 'turns');
    const work = setup instanceof Error ? setup : this.#workspace(setup);
    return this.workView(work, ['moves', 'controls']);
  }
}

define('blokus-editor-play', PlaySection);

export const PLAY: DocumentKind = {
  label: 'A game to play',
  description: 'Readers play the computer or each other, from the start or from your position.',
  start: { mode: 'play', computer: 'yellow red green' },
  sample: { mode: 'diagram', position: 'BB..YY/B....Y/.....Y/G...../GG..RR/G...RR' },
  section: PlaySection,
};
