/** A game for readers to step through. */
import { html, type TemplateResult } from 'lit';
import { define } from '../define.js';
import { columnsView, type Kind, Section } from '../section.js';
import { notationFold, unreadableView, VARIANT_LABELS } from '../setup/fields.js';
import { Setup } from '../setup/setup.js';
import { arrangingTools, movesTool } from '../setup/tools.js';
import { attempt } from '../value.js';

class GameSection extends Section {
  #workView(setup: Setup): TemplateResult {
    const marks = this.pen.tool(setup.marks, (next) => setup.setMarks(next));
    const tools = [movesTool(setup), marks, ...arrangingTools(setup, { isFull: true })];
    return this.boardView(setup.figure, tools, setup.conflicts);
  }

  protected override render(): TemplateResult {
    const { form } = this;
    const setup = attempt(() => new Setup(form, 'any'));
    return columnsView(
      setup instanceof Error ? unreadableView(form, setup) : this.#workView(setup),
      html`<div class="fields">
          ${form.text('caption', 'Title')} ${form.choice('variant', 'Rules', VARIANT_LABELS)}
          ${form.toggle('autoplay', 'Play the moves')} ${form.toggle('loop', 'Loop them')}
        </div>
        ${notationFold(form, ['moves', 'marks', 'crop'], setup instanceof Error)}`,
    );
  }
}

define('blokus-editor-game', GameSection);

export const GAME: Kind = {
  label: 'An annotated game',
  description: 'A game that was played, for readers to step through.',
  start: { mode: 'replay' },
  sample: {
    mode: 'diagram',
    position: 'BB..../.BB.../...B../...BB./...YY./....YY',
    marks: 'b5=1 e2=2 d3=3',
  },
  section: GameSection,
};
