/** A lesson: steps in chapters, each with a board, a task and a goal. */
import { html, nothing, type TemplateResult } from 'lit';
import { emptyPosition } from '../../engine/position.js';
import { inSlices } from '../../engine/slices.js';
import { type Goal, hasOpponent } from '../../lesson/goals.js';
import { parseLesson } from '../../lesson/parse.js';
import { checkingStep, type CheckResult, splitLine } from '../../markup/check.js';
import { Answers } from '../answers.js';
import { foldView, type Form, type Message, noteView, statusLineView } from '../controls.js';
import { define } from '../define.js';
import { notationFold } from '../notation.js';
import { Outline, type OutlineBlock } from '../outline.js';
import { OutlineSection } from '../outline-section.js';
import { columnsView, type DocumentKind, type Workspace } from '../section.js';
import { ExerciseTools, goalIn } from '../setup/exercise.js';
import { AID_LABELS, boardFields } from '../setup/fields.js';
import { Setup } from '../setup/setup.js';
import { arrangingTools, figureTools, movesTool } from '../setup/tools.js';
import { attempt, type Changes } from '../value.js';
import { goalFields, targetTools } from './goal.js';

const FIRST_BOARD = String(emptyPosition(8));

/** What is still missing where a goal has been chosen but not yet completed. */
const MISSING: Partial<Record<string, string>> = {
  move: 'Play the right move, under Right',
  cover: 'Choose the square, under Target',
  answer: 'List the choices, and pick the right one',
};

class LessonSection extends OutlineSection {
  protected readonly noun = 'step';
  readonly #outcomes = new Answers<CheckResult>(this);
  readonly #exercise = new ExerciseTools(this, '\n');

  /** A step most often goes on from the board of the one before. */
  protected newItem(before?: OutlineBlock): Changes {
    const { variant, position, moves } = before?.fields ?? { position: FIRST_BOARD };
    return { variant, position, moves };
  }

  protected statusOf({ body, fields }: OutlineBlock): Message {
    const { kind, argument } = goalIn(fields.done);
    const missing = !argument && MISSING[kind];
    if (missing) return { text: missing, tone: 'bad' };
    // Words do not decide whether a step can be done, so typing them starts no search.
    const key = JSON.stringify({ ...fields, step: '', text: '', praise: '', retry: '' });
    const outcome = this.#outcomes.to(key, async (signal) =>
      inSlices(checkingStep(parseLesson(body)[0]), { signal }),
    );
    if (!outcome) return { text: 'Trying it…' };
    if (outcome instanceof Error)
      return { text: splitLine(outcome.message).message.replace(/^Step 1: /, ''), tone: 'bad' };
    const [finding] = outcome.findings;
    if (!finding) return { text: 'It can be done.', tone: 'good' };
    return { text: finding.message, tone: finding.severity === 'fault' ? 'bad' : undefined };
  }

  #workspace(item: OutlineBlock, setup: Setup): Workspace {
    const { form } = setup;
    const { kind } = goalIn(form.value.done);
    const exercise = this.#exercise.of(setup);
    const replies = html`${form.text('praise', 'Said when it is done')}
    ${form.text('retry', 'Said after a miss')}`;
    return {
      heading: statusLineView(this.statusOf(item)),
      figure: setup.figure,
      tools: [
        ...exercise.tools,
        ...targetTools(setup),
        ...arrangingTools(setup, { isFull: setup.order !== 'solo' }),
        movesTool(setup),
        ...figureTools(setup, this.pen),
      ],
      conflicts: [...setup.conflicts, ...exercise.conflicts],
      fields: html`<div class="fields">
          ${form.text('step', 'Title')} ${form.text('text', 'Text', { rows: 3 })}
          ${goalFields(setup, (tool) => this.chooseTool(tool))}
          ${kind && kind !== 'read' ? replies : nothing}
        </div>
        ${foldView('Board', boardFields(this, setup))}
        ${foldView('Looks', form.words('show', 'Also show', { ...AID_LABELS, numbers: 'Move numbers' }))}`,
    };
  }

  protected itemView(item: OutlineBlock, form: Form): TemplateResult {
    const isGame = hasOpponent(goalIn(form.value.done).kind as Goal['kind']);
    const setup = Setup.read(form, isGame ? 'any' : 'solo');
    return this.workView(setup instanceof Error ? setup : this.#workspace(item, setup), [], form);
  }

  protected overview(list: TemplateResult): TemplateResult {
    const text = 'With no steps of yours, readers get the built-in lesson on the rules.';
    return columnsView(
      html`<h2>The lesson’s steps</h2>
        ${this.outline.items.length ? nothing : noteView({ text })} ${list}`,
      notationFold(this.form, []),
    );
  }
}

define('blokus-editor-lesson', LessonSection);

export const LESSON: DocumentKind = {
  label: 'A lesson',
  description: 'Steps that explain, ask and check, one board at a time.',
  start: { mode: 'lesson', position: `step:\n${FIRST_BOARD}\n` },
  startsAt: '1',
  sample: { mode: 'diagram', position: '...../...../...../B..../BB...', marks: 'b3=1 c2=2 d4' },
  section: LessonSection,
  tryAt(board, at) {
    const item = new Outline(board.position ?? '', 'step').items[Number(at) - 1];
    if (!item) return board;
    // A step that is unfinished must not keep the writer from trying another.
    const isSound = !(attempt(() => parseLesson(board.position)) instanceof Error);
    return isSound ? { ...board, step: at } : { ...board, position: item.body };
  },
};
