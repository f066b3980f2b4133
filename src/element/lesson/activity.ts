import { about, sentences } from '../../draw/phrases.js';
import { squareOf } from '../../engine/cells.js';
import { isPlacing } from '../../lesson/goals.js';
import { judgeMove, type Shortfall } from '../../lesson/judge.js';
import type { Task } from '../../lesson/parse.js';
import { TryingMode } from '../exercise/trying.js';
import type { Host } from '../shell/host.js';
import type { Scene } from '../surface/scene.js';
import { SURFACE_STYLES } from '../surface/styles.js';
import type { SurfaceParts } from '../surface/view.js';
import { type Actions, action } from '../ui/controls.js';
import type { Notice } from '../ui/frame.js';
import { LESSON_STRINGS, type LessonWords } from './strings.js';

/** How far the reader has got, and how their last move fell short if it did. */
interface GoalProgress {
  readonly state: 'open' | 'met' | 'missed';
  readonly shortfall?: Shortfall;
}

/** A step that the reader does alone: something to read, to answer or to place. */
export class ActivityMode extends TryingMode {
  protected readonly ownStyles = SURFACE_STYLES;
  readonly #drawn: { progress: GoalProgress };
  #tries = 0;

  /** The task is asked for each time, because its words follow the language. */
  constructor(
    host: Host,
    private readonly task: () => Task,
  ) {
    super(host, task().start);
    this.#drawn = host.state({ progress: this.#atStart });
  }

  get #words() {
    return this.host.wordsFor(LESSON_STRINGS);
  }

  get #atStart(): GoalProgress {
    return { state: this.task().goal.kind === 'read' ? 'met' : 'open' };
  }

  /** A reader who has turned a piece may go on to place it. A quiz is about the board as it is. */
  get #mayPlace(): boolean {
    const { kind } = this.task().goal;
    return kind === 'turn' || (kind !== 'answer' && this.#drawn.progress.state === 'open');
  }

  get scene(): Scene {
    const { annotations, goal } = this.task();
    const { colors, hasMoved, start } = this.live;
    const hasMarks = !hasMoved || this.#drawn.progress.state !== 'met';
    const figure = this.figureWith(annotations, this.live.colorAmong(colors), hasMarks);
    // Only where any legal move will do, and the board has no other dots, are the dots the answer.
    const dotsSuffice = goal.kind === 'place' && !figure.overlays.some(({ color }) => color);
    return {
      figure,
      start: start.position,
      access: this.#mayPlace ? 'place' : 'look',
      colors,
      cornerTip: dotsSuffice && !this.game.over ? this.#words('useDots') : undefined,
    };
  }

  /** What to say of the progress, if there is anything. */
  get #notice(): Notice | undefined {
    const { goal, praise, retry, language: lang } = this.task();
    const { state, shortfall } = this.#drawn.progress;
    const words = this.#words;
    if (state === 'met') {
      if (praise) return { text: praise, tone: 'good', lang };
      return goal.kind === 'read' ? { text: '' } : { text: words('wellDone'), tone: 'good' };
    }
    if (!shortfall) return this.#mayPlace && !this.game.over ? undefined : { text: '' };
    const advice = state === 'missed' ? retry : words('goOn');
    return { text: sentences(describeShortfall(words, shortfall), advice), tone: 'news' };
  }

  override undo(): void {
    if (!this.live.hasMoved) return;
    this.#drawn.progress = this.#atStart;
    this.live.undo();
  }

  override reset(): void {
    this.#drawn.progress = this.#atStart;
    this.live.goTo(this.live.start);
    this.host.focus('tray');
  }

  protected parts(onward: Actions): SurfaceParts {
    const { hasMoved } = this.live;
    const { state } = this.#drawn.progress;
    const tryAgain = action(this.#words, 'tryAgain', () => this.reset(), {
      main: state === 'missed',
      disabled: !hasMoved,
    });
    return {
      idle: this.#notice,
      actions: state === 'met' ? [hasMoved && tryAgain, ...onward] : this.#answers(tryAgain),
    };
  }

  /** The buttons of a step that is not yet done. */
  #answers(tryAgain: Actions[number]): Actions {
    const { goal, retry, language } = this.task();
    const words = this.#words;
    const judge = (isRight: boolean, otherwise: 'wrongAnswer' | 'mustPlace', reply = retry) => {
      if (isRight) this.#reach({ state: 'met' });
      else this.surface.say(reply || words(otherwise), 'news', reply ? language : undefined);
      this.#reportTry(isRight);
    };
    if (goal.kind === 'answer') {
      return goal.choices.map((label) => {
        const run = () => judge(label === goal.answer, 'wrongAnswer', goal.replies.get(label));
        return { name: 'answer', label, run, key: `answer ${label}` };
      });
    }
    const pass = action(words, 'pass', () => judge(this.game.over, 'mustPlace'));
    return [goal.kind === 'pass' && pass, tryAgain];
  }

  protected override reoriented(remark: string): void {
    if (this.task().goal.kind === 'turn') this.#reach({ state: 'met' }, remark);
  }

  protected override moved(): void {
    const { goal } = this.task();
    const { previous, lastMove } = this.game;
    if (!isPlacing(goal) || !previous || !lastMove) return;
    const progress = judgeMove(goal, previous, lastMove);
    this.#reach(progress);
    if (progress.state !== 'open') this.#reportTry(progress.state === 'met');
  }

  #reportTry(correct: boolean): void {
    this.host.emit('answer', { step: this.task().step ?? 0, correct, tries: ++this.#tries });
  }

  #reach(progress: GoalProgress, remark?: string): void {
    this.#drawn.progress = progress;
    const { text = '', tone, lang } = this.#notice ?? {};
    if (!this.#mayPlace) this.surface.clear();
    // While the step is open, the words give way to those about the next piece.
    if (progress.state === 'open') this.host.announce(text);
    else this.surface.say(sentences(remark, text), tone, lang);
    if (!this.#mayPlace) this.host.focus('main');
    // The focus stays on the board, so nothing else tells a listener that Next has appeared.
    else if (progress.state === 'met') this.host.announce(this.#words('stepDone'));
  }
}

/** Why a legal move is not what a step asks for. */
function describeShortfall(words: LessonWords, shortfall: Shortfall): string {
  switch (shortfall.why) {
    case 'notCovered':
    case 'cannotCover': {
      const squares = shortfall.cells.map(squareOf);
      return words(shortfall.why, { squares, count: squares.length });
    }
    case 'notTouched':
      return about(words, 'notTouched', shortfall.color);
    case 'tooFewOpened':
    case 'tooFewBlocked':
      return words(shortfall.why, { count: shortfall.count, wanted: shortfall.wanted });
    case 'noRoom':
      return words('nothingFits', { count: shortfall.pieces.length });
    case 'notLast':
      return words('notLast');
  }
}
