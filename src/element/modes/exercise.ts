import type { TemplateResult } from 'lit/html.js';
import type { AnnotationText } from '../../draw/figure.js';
import { sentences } from '../../draw/phrases.js';
import type { Refusal } from '../../engine/check.js';
import type { Color } from '../../engine/colors.js';
import type { Move } from '../../engine/move.js';
import { isPlacing } from '../../lesson/goals.js';
import { judgeMove } from '../../lesson/judge.js';
import type { Step } from '../../lesson/parse.js';
import type { Host } from '../host.js';
import type { Held } from '../input/held.js';
import type { Action } from '../views/controls.js';
import { tableView } from '../views/table.js';
import type { Surround } from './mode.js';
import { Table } from './table.js';

/** One step of a lesson: something to do on a small board. */
export class Exercise extends Table {
  /** True once the goal is met, false once a try has missed it. */
  outcome?: boolean;
  readonly #step: () => Step;

  /** The step is asked for each time, because its words follow the language. */
  constructor(host: Host, step: () => Step) {
    super(host, step().start);
    this.#step = step;
    if (step().goal.kind === 'read') this.outcome = true;
  }

  protected override get annotations(): AnnotationText {
    const { marks, show, crop, trial } = this.#step().settings;
    const untouched = !this.game.lastMove;
    return {
      show,
      crop,
      marks: this.outcome === true && !untouched ? '' : marks,
      trial: untouched && !this.holder.held ? trial : '',
    };
  }

  override play(move: Move | string): boolean {
    return this.outcome === undefined && super.play(move);
  }

  override undo(): void {
    if (this.game.lastMove) this.outcome = undefined;
    super.undo();
  }

  override reset(): void {
    if (this.#step().goal.kind !== 'read') this.outcome = undefined;
    super.reset();
  }

  override heldChanged(before?: Held): void {
    super.heldChanged(before);
    const { held } = this.holder;
    const turned =
      held &&
      held.shape.piece === before?.shape.piece &&
      (held.shape !== before.shape || held.grip !== before.grip);
    if (turned && this.#step().goal.kind === 'turn' && !this.outcome) this.#succeed();
  }

  protected override refused(color: Color, refusal: Refusal): void {
    super.refused(color, refusal);
    if (/^(touches-side|no-corner)$/.test(refusal.reason) && !this.game.over) {
      this.notice = { text: sentences(this.notice?.text, this.host.words('useDots')), tone: 'bad' };
      this.host.announce(this.host.words('useDots'));
    }
  }

  protected moved(): void {
    const { goal, retry } = this.#step();
    const { previous, lastMove } = this.game;
    const state =
      isPlacing(goal) && previous && lastMove && judgeMove(goal, previous, lastMove).state;
    const outcome = state === 'met' || (state === 'missed' ? false : undefined);
    if (outcome) return this.#succeed();
    this.outcome = outcome;
    if (outcome === false) this.say(retry || this.host.words('missed'), 'news');
  }

  render({ header, actions = [] }: Surround = {}): TemplateResult {
    const { goal, praise, retry } = this.#step();
    const { outcome, host } = this;
    const again: Action = {
      name: 'tryAgain',
      main: outcome === false,
      disabled: !this.game.lastMove,
      run: () => this.reset(),
    };
    const attempt = (right: boolean, otherwise: string) => () =>
      right ? this.#succeed() : this.say(retry || otherwise, 'news');
    const asking = goal.kind === 'answer' && !outcome;
    const answers = (goal.kind === 'answer' ? goal.choices : []).map((label): Action => ({
      name: 'answer',
      label,
      run: attempt(goal.kind === 'answer' && label === goal.answer, host.words('wrongAnswer')),
    }));
    const pass: Action = { name: 'pass', run: attempt(this.game.over, host.words('mustPlace')) };
    return tableView(this, {
      header,
      idle: outcome ? praise : (asking || this.game.over) && ' ',
      toolless: asking || (outcome !== undefined && goal.kind !== 'turn'),
      actions: asking
        ? answers
        : outcome
          ? [...(this.game.lastMove ? [again] : []), ...actions]
          : [goal.kind === 'pass' && pass, again],
    });
  }

  #succeed(): void {
    this.outcome = true;
    this.say(this.#step().praise || this.host.words('wellDone'), 'good');
  }
}
