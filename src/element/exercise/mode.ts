import type { Color } from '../../engine/colors.js';
import type { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { inSlices } from '../../engine/slices.js';
import type { Answer } from '../../lesson/exercise.js';
import type { ExerciseGoal } from '../../lesson/exercise-goal.js';
import type { Task } from '../../lesson/parse.js';
import type { Host } from '../shell/host.js';
import { delay, Job } from '../shell/job.js';
import { Part } from '../shell/part.js';
import type { Scene } from '../surface/scene.js';
import type { SurfaceParts } from '../surface/view.js';
import type { Actions } from '../ui/controls.js';
import { EXERCISE_STRINGS } from './strings.js';
import { TryingMode } from './trying.js';
import {
  EXERCISE_STYLES,
  type ExerciseState,
  exerciseParts,
  noticeOf,
  type ShownExercise,
} from './view.js';

/** It brings the computer with it, so it is fetched when the first move is tried. */
const JUDGE = new Part(() => import('../../lesson/exercise.js'));

/** Long enough for the reader to see one piece land before the next. */
const REPLY_MS = 650;

/** A position in which the reader is to find a move, and the other side answers on the board. */
export class ExerciseMode extends TryingMode {
  protected readonly ownStyles = EXERCISE_STYLES;
  readonly #drawn = this.host.state<{ state: ExerciseState }>({ state: { kind: 'asking' } });
  /** The games in which the reader has moved, the latest last. */
  #choices: Game[] = [];
  #misses = 0;
  /** A second search might judge them otherwise, so the moves that were shown count as right. */
  readonly #shownMoves: Move[] = [];

  /** The task is asked for each time, because its words may change. */
  constructor(
    host: Host,
    private readonly task: () => Task<ExerciseGoal>,
  ) {
    super(host, task().start, { inTurn: true });
    new Job(host, {
      input: () => this.#drawn.state.kind === 'judging' && [this.#drawn.state],
      run: async ([{ before, move }], signal) => {
        const { answering } = await host.load(JUDGE);
        const { goal } = task();
        const right = [...goal.right, ...this.#shownMoves];
        return inSlices(answering({ ...goal, right }, before, move), { signal });
      },
      done: (answer) => this.#follow(answer),
    });
    new Job(host, {
      input: () => this.#drawn.state.kind === 'replying' && [this.#drawn.state.answer],
      run: (_, signal) => delay(REPLY_MS, signal),
      done: (_, [answer]) => this.live.make(answer.replies[0], 'computer'),
    });
    new Job(host, {
      input: () => this.#drawn.state.kind === 'advising' && [this.game],
      run: async ([game], signal) => {
        const { findingRightMove } = await host.load(JUDGE);
        return inSlices(findingRightMove(task().goal, game), { signal });
      },
      done: (move) => this.#show(move),
    });
  }

  get hasTried(): boolean {
    return this.#choices.length > 0;
  }

  /** The colour in the tray: the one on turn, or the one that the reader moved last. */
  get #color(): Color {
    const isChoosing = this.#drawn.state.kind === 'asking' || this.#drawn.state.kind === 'advising';
    const { turn, colors } = isChoosing ? this.game : (this.#choices.at(-1) ?? this.game);
    return turn ?? colors[0];
  }

  get #exercise(): ShownExercise {
    const { game, hasTried } = this;
    const { state } = this.#drawn;
    return {
      words: this.host.wordsFor(EXERCISE_STRINGS),
      task: this.task(),
      state,
      game,
      color: this.#color,
      hasTried,
      tryAgain: () => (state.kind === 'missed' ? this.undo() : this.reset()),
      // The move is shown only to a reader who has tried for it.
      showMove: this.#misses && this.host.offers('hint') ? () => this.#advise() : undefined,
    };
  }

  /** The writer's marks are about the start. */
  get scene(): Scene {
    const figure = this.figureWith(this.task().annotations, this.#color, !this.hasTried);
    const access = this.#drawn.state.kind === 'asking' ? 'place' : 'look';
    return { figure, start: this.live.start.position, access };
  }

  /** Takes back the reader's last move, and the replies to it. */
  override undo(): void {
    const earlier = this.#choices.pop();
    if (earlier) this.#goTo(earlier, 'undo');
  }

  override reset(): void {
    this.#choices = [];
    this.#goTo(this.live.start, 'reset');
  }

  protected parts(onward: Actions): SurfaceParts {
    return exerciseParts(this.#exercise, onward);
  }

  #advise(): void {
    if (this.#drawn.state.kind !== 'asking') this.undo();
    this.#drawn.state = { kind: 'advising' };
  }

  #goTo(game: Game, cause: 'undo' | 'reset'): void {
    this.#drawn.state = { kind: 'asking' };
    this.live.goTo(game, cause);
    this.host.focus('tray');
  }

  /** It runs before the page hears of a move, so that a listener finds the state as it is. */
  protected override changed(): void {
    const state = this.#drawn.state;
    const { previous: before, lastMove: move } = this.game;
    if (state.kind === 'replying') {
      this.#follow({ ...state.answer, replies: state.answer.replies.slice(1) });
    } else if (before && move && this.live.landing.dropped) {
      this.#choices.push(before);
      this.#drawn.state = { kind: 'judging', before, move };
    }
  }

  #follow(answer: Answer): void {
    if (answer.replies.length) this.#drawn.state = { kind: 'replying', answer };
    else if (answer.state === 'missed') this.#drawn.state = { kind: 'missed', fault: answer.fault };
    else this.#drawn.state = { kind: answer.state === 'met' ? 'met' : 'asking' };
    if (this.#drawn.state.kind === 'replying') return;
    const tries = this.#misses + 1;
    if (answer.state === 'missed') this.#misses = tries;
    this.host.announce(noticeOf(this.#exercise).text);
    this.host.focus('main', 'tray');
    if (answer.state === 'open') return;
    const { step = 0 } = this.task();
    this.host.emit('answer', { step, correct: answer.state === 'met', tries });
  }

  #show(move: Move): void {
    this.#shownMoves.push(move);
    this.#drawn.state = { kind: 'asking' };
    this.surface.holder.hover(move.placement, { pin: true });
    this.surface.say(this.#exercise.words('shownMove'));
    this.surface.sayWhere();
    this.host.focus('place');
  }
}
