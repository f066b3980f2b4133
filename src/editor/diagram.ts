/** A diagram: a position to look at, to try pieces on, or to find a move in. */
import { html, nothing, type TemplateResult } from 'lit';
import { emptyPosition } from '../engine/position.js';
import { isOn } from '../markup/settings.js';
import { foldView, selectView, wideView } from './controls.js';
import { define } from './define.js';
import { type DocumentKind, Section, type Workspace } from './section.js';
import { EXERCISE_GOALS, ExerciseTools, goalIn } from './setup/exercise.js';
import { AID_LABELS, boardFields } from './setup/fields.js';
import { Setup } from './setup/setup.js';
import { arrangingTools, figureTools, movesTool } from './setup/tools.js';
import { removing } from './value.js';

const USES = { look: 'only looks', live: 'may try pieces', ...EXERCISE_GOALS };

const OVERLAY_LABELS = {
  ...AID_LABELS,
  numbers: 'Move numbers',
  hands: 'The hands',
  scores: 'The scores',
  pass: 'Who must pass',
  pieces: 'The piece set',
};

const ORIENTATIONS = {
  '': 'a1',
  blue: 'blue’s start',
  yellow: 'yellow’s start',
  red: 'red’s start',
  green: 'green’s start',
};

const NOTATION = ['moves', 'marks', 'trial', 'crop', 'show', 'done', 'wrong'];

class DiagramSection extends Section {
  readonly #exercise = new ExerciseTools(this, '|');

  #chooseUse(use: string): void {
    const isGoal = use in EXERCISE_GOALS;
    const goal = isGoal ? { done: use } : removing(['done', 'wrong', 'praise', 'retry']);
    this.desk.change({ live: use === 'live' ? '' : undefined, ...goal });
    if (use === 'move') this.chooseTool('Right');
  }

  #workspace(setup: Setup): Workspace {
    const { form, value } = this;
    const exercise = this.#exercise.of(setup);
    const use = goalIn(value.done).kind || (isOn(value.live) ? 'live' : 'look');
    const exerciseFields = html`${form.text('praise', 'Said after the right move')}
    ${form.text('retry', 'Said after any other')}`;
    const motionFields = html`${form.toggle('autoplay', 'Play the moves')}
    ${form.toggle('loop', 'Loop them')}`;
    const looks = html`${form.words('show', 'Also show', OVERLAY_LABELS)}
    ${form.choice('orientation', 'Nearest the reader', ORIENTATIONS)}
    ${form.toggle('no-coordinates', 'Hide coordinates')} ${value.moves ? motionFields : nothing}`;
    return {
      figure: setup.figure,
      tools: [
        ...arrangingTools(setup, { isFull: !!value.done }),
        movesTool(setup),
        ...figureTools(setup, this.pen),
        ...exercise.tools,
      ],
      conflicts: [...setup.conflicts, ...exercise.conflicts],
      fields: html`<div class="fields">
          ${form.text('caption', 'Caption')}
          ${wideView(selectView<string>('The reader', USES, use, (chosen) => this.#chooseUse(chosen)))}
          ${value.done ? exerciseFields : nothing}
        </div>
        ${foldView('Board', boardFields(this, setup), true)} ${foldView('Looks', looks)}`,
    };
  }

  protected override render(): TemplateResult {
    const setup = Setup.read(this.form, 'any');
    return this.workView(setup instanceof Error ? setup : this.#workspace(setup), NOTATION);
  }
}

define('blokus-editor-diagram', DiagramSection);

export const DIAGRAM: DocumentKind = {
  label: 'A diagram',
  description: 'One position with marks and arrows, to look at or to find a move in.',
  start: { mode: 'diagram', position: String(emptyPosition(10)) },
  sample: { mode: 'diagram', position: '...YY/....Y/...../.B.../BB...', marks: 'c3>d4' },
  section: DiagramSection,
};
