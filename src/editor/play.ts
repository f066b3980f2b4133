/** A game for readers to play, from the empty board or from any position. */
import { html, nothing, type TemplateResult } from 'lit';
import { foldView } from './controls.js';
import { define } from './define.js';
import { columnsView, type DocumentKind, Section } from './section.js';
import {
  AID_LABELS,
  boardFields,
  notationFold,
  opponentFields,
  unreadableView,
} from './setup/fields.js';
import { Setup } from './setup/setup.js';
import { arrangingTools, movesTool } from './setup/tools.js';
import { attempt } from './value.js';

class PlaySection extends Section {
  #workView(setup: Setup): TemplateResult {
    const tools = [movesTool(setup), ...arrangingTools(setup, { isFull: true })];
    return this.boardView(setup.figure, tools, setup.conflicts);
  }

  protected override render(): TemplateResult {
    const { form } = this;
    const setup = attempt(() => new Setup(form, 'turns'));
    const isUnreadable = setup instanceof Error;
    return columnsView(
      isUnreadable ? unreadableView(form, setup) : this.#workView(setup),
      html`<div class="fields">
          ${form.text('caption', 'Title')}
          ${isUnreadable ? nothing : opponentFields(form, setup.colors)}
          ${form.toggle('allow-undo', 'Allow undo')} ${form.toggle('sound', 'Sound')}
          ${form.words('show', 'Aids', AID_LABELS)}
        </div>
        ${isUnreadable ? nothing : foldView('Board', boardFields(this, setup, { cleared: { position: undefined } }), true)}
        ${notationFold(form, ['moves', 'controls'], isUnreadable)}`,
    );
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
