/** A lesson: steps in chapters, each with a board, a task and a goal. */
import { html, nothing, type TemplateResult } from 'lit';
import { emptyPosition } from '../../engine/position.js';
import { DEFAULT_RULES } from '../../engine/rules.js';
import { inSlices } from '../../engine/slices.js';
import { hasOpponent, type Goal } from '../../lesson/goals.js';
import { parseLesson } from '../../lesson/parse.js';
import { checkingStep, type CheckResult, splitLine } from '../../markup/check.js';
import { Answers } from '../answers.js';
import { foldView, type Form } from '../controls.js';
import { define } from '../define.js';
import { Outline, type OutlineBlock } from '../outline.js';
import { type ItemStatus, OutlineSection, statusView } from '../outline-section.js';
import { columnsView, type DocumentKind, type NewExercise } from '../section.js';
import { ExerciseTools, goalIn, tryText } from '../setup/exercise.js';
import { AID_LABELS, boardFields, notationFold, unreadableView } from '../setup/fields.js';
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

  protected statusOf({ body, fields }: OutlineBlock): ItemStatus {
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

  #workOn(setup: Setup, isFull: boolean): { board: unknown; aside?: unknown } {
    const exercise = this.#exercise.of(setup);
    const tools = [
      ...exercise.tools,
      ...targetTools(setup),
      ...arrangingTools(setup, { isFull }),
      movesTool(setup),
      ...figureTools(setup, this.pen),
    ];
    const conflicts = [...setup.conflicts, ...exercise.conflicts];
    return { board: this.boardView(setup.figure, tools, conflicts), aside: this.asideOf(tools) };
  }

  protected itemView(item: OutlineBlock, form: Form): TemplateResult {
    const { kind } = goalIn(form.value.done);
    const isGame = hasOpponent(kind as Goal['kind']);
    const setup = attempt(() => new Setup(form, isGame ? 'any' : 'solo'));
    const isUnreadable = setup instanceof Error;
    const replies = html`${form.text('praise', 'Said when it is done')}
    ${form.text('retry', 'Said after a miss')}`;
    const { board, aside } = isUnreadable
      ? { board: unreadableView(form, setup) }
      : this.#workOn(setup, isGame);
    return columnsView(
      html`${isUnreadable ? nothing : statusView(this.statusOf(item))} ${board}`,
      html`${aside}
        <div class="fields">
          ${form.text('step', 'Title')} ${form.text('text', 'Text', { rows: 3 })}
          ${isUnreadable ? nothing : goalFields(form, setup, (tool) => this.show(tool))}
          ${kind && kind !== 'read' ? replies : nothing}
        </div>
        ${isUnreadable ? nothing : foldView('Board', boardFields(this, setup))}
        ${foldView('Looks', form.words('show', 'Also show', { ...AID_LABELS, numbers: 'Move numbers' }))}
        ${notationFold(this.form, [], isUnreadable)}`,
    );
  }

  protected overview(list: TemplateResult): TemplateResult {
    const builtIn = html`<p class="note">
      With no steps of yours, readers get the built-in lesson on the rules.
    </p>`;
    return columnsView(
      html`<h2>The lesson’s steps</h2>
        ${this.outline.items.length ? nothing : builtIn} ${list}`,
      notationFold(this.form, []),
    );
  }
}

define('blokus-editor-lesson', LessonSection);

function fieldsOf({ game, right = [], wrong = [], title, praise }: NewExercise): Changes {
  const rules = (['variant', 'players', 'scoring', 'corners'] as const)
    .filter((name) => game.rules[name] !== DEFAULT_RULES[name])
    .filter((name) => name !== 'players' || game.rules.variant === 'classic')
    .map((name) => [name, String(game.rules[name])]);
  return {
    step: title ?? 'Find the move',
    done: right.length ? `move ${right.join(' ')}` : 'best',
    wrong: wrong.map(({ moves, comment }) => tryText(moves, comment)).join('\n'),
    praise,
    ...Object.fromEntries(rules),
    position: String(game.position),
  };
}

/** A lesson's text with a step for each exercise at its end. */
export const withExercises = (lesson: string, exercises: readonly NewExercise[]): string =>
  exercises.reduce((text, exercise) => {
    const outline = new Outline(text, 'step');
    return outline.adding(outline.blocks[outline.blocks.length - 1], fieldsOf(exercise));
  }, lesson);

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
