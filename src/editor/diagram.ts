/** A diagram: a position to look at, to try pieces on, or to find a move in. */
import { html, nothing, type TemplateResult } from 'lit';
import { emptyPosition } from '../engine/position.js';
import { isOn } from '../markup/settings.js';
import { foldView, selectView } from './controls.js';
import { define } from './define.js';
import { columnsView, type DocumentKind, Section } from './section.js';
import { EXERCISE_GOALS, ExerciseTools, goalIn } from './setup/exercise.js';
import { AID_LABELS, boardFields, notationFold, unreadableView } from './setup/fields.js';
import { Setup } from './setup/setup.js';
import { arrangingTools, figureTools, movesTool } from './setup/tools.js';
import { attempt } from './value.js';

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
    const { wrong, praise, retry } = isGoal ? this.value : ({} as Record<string, undefined>);
    const [live, done] = [use === 'live' ? '' : undefined, isGoal ? use : undefined];
    this.desk.change({ live, done, wrong, praise, retry });
    if (use === 'move') this.show('Right');
  }

  #workOn(setup: Setup): { board: unknown; aside?: unknown } {
    const exercise = this.#exercise.of(setup);
    const tools = [
      ...arrangingTools(setup, { isFull: !!this.value.done }),
      movesTool(setup),
      ...figureTools(setup, this.pen),
      ...exercise.tools,
    ];
    const conflicts = [...setup.conflicts, ...exercise.conflicts];
    return { board: this.boardView(setup.figure, tools, conflicts), aside: this.asideOf(tools) };
  }

  protected override render(): TemplateResult {
    const { form, value } = this;
    const setup = attempt(() => new Setup(form, 'any'));
    const isUnreadable = setup instanceof Error;
    const use = goalIn(value.done).kind || (isOn(value.live) ? 'live' : 'look');
    const exerciseFields = html`${form.text('praise', 'Said after the right move')}
    ${form.text('retry', 'Said after any other')}`;
    const motionFields = html`${form.toggle('autoplay', 'Play the moves')}
    ${form.toggle('loop', 'Loop them')}`;
    const { board, aside } = isUnreadable
      ? { board: unreadableView(form, setup) }
      : this.#workOn(setup);
    return columnsView(
      board,
      html`${aside}
        <div class="fields">
          ${form.text('caption', 'Caption')}
          <div class="whole">
            ${selectView('The reader', USES as Record<string, string>, use, (chosen) => this.#chooseUse(chosen))}
          </div>
          ${value.done ? exerciseFields : nothing}
        </div>
        ${isUnreadable ? nothing : foldView('Board', boardFields(this, setup), true)}
        ${foldView(
          'Looks',
          html`${form.words('show', 'Also show', OVERLAY_LABELS)}
          ${form.choice('orientation', 'Nearest the reader', ORIENTATIONS)}
          ${form.toggle('no-coordinates', 'Hide coordinates')}
          ${value.moves ? motionFields : nothing}`,
        )}
        ${notationFold(form, NOTATION, isUnreadable)}`,
    );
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
