import { html, type TemplateResult } from 'lit';
import type { Mistake } from '../../computer/review.js';
import type { Annotations } from '../../draw/figure.js';
import type { ExerciseGoal } from '../../lesson/exercise-goal.js';
import { ExerciseMode } from '../exercise/mode.js';
import type { Host } from '../shell/host.js';
import { Mode } from '../shell/mode.js';
import { action, actionView } from '../ui/controls.js';
import type { ReviewedStop } from './moment.js';
import { REVIEW_STRINGS } from './strings.js';

/** Sets each of some mistakes as an exercise, one after the other. */
export class RetryMode extends Mode {
  protected readonly ownStyles = [];
  declare protected inner: ExerciseMode;
  #index = 0;

  constructor(
    host: Host,
    private readonly stops: readonly ReviewedStop[],
    private readonly mistakes: readonly Mistake[],
    private readonly leave: (last: Mistake) => void,
  ) {
    super(host);
    this.#begin(0);
  }

  get #words() {
    return this.host.wordsFor(REVIEW_STRINGS);
  }

  get #heading(): [title: string, played: string] {
    const number = this.stops[this.mistakes[this.#index].index].moveCount;
    return [
      this.#words('retryTitle', { number: this.#index + 1, count: this.mistakes.length }),
      this.#words(this.inner.hasTried ? 'retryInPlace' : 'retryPlayed', { number }),
    ];
  }

  render(): TemplateResult {
    const words = this.#words;
    const index = this.#index;
    const hasNext = index < this.mistakes.length - 1;
    const goOn = () => this.#begin(index + 1);
    const next = action(words, 'nextMistake', goOn, { name: 'forward', key: `after ${index}` });
    const back = action(words, 'toReview', () => this.leave(this.mistakes[index]), {
      name: 'leave',
    });
    const [title, played] = this.#heading;
    const header = html`<div class="bar">
      <p><b .textContent=${title}></b><small .textContent=${played}></small></p>
      ${actionView({ ...next, disabled: !hasNext })}${actionView(back)}
    </div>`;
    const onward = { ...(hasNext ? next : back), name: 'onward', main: true };
    return html`${this.inner.render({ header, actions: [onward] })}`;
  }

  #begin(index: number): void {
    const { before: start, best, tried } = this.mistakes[index];
    const goal: ExerciseGoal = { kind: 'best', right: [], wrong: [], start, standard: best.move };
    const annotations: Annotations = { marks: [{ kind: 'highlight', cells: tried.move.cells }] };
    const task = () => ({
      start,
      goal,
      annotations,
      praise: this.#words(this.game?.lastMove === best.move ? 'retryFound' : 'retryPraise'),
      retry: '',
    });
    this.#index = index;
    this.enter((host) => new ExerciseMode(host, task));
    this.host.announce(this.#heading.join('. '));
    this.host.focus('tray');
  }
}
