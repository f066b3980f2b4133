import type { TemplateResult } from 'lit';
import { sentences } from '../../draw/phrases.js';
import { clamp } from '../../engine/cells.js';
import { isExercise } from '../../lesson/goals.js';
import { type LessonStep, parseLesson } from '../../lesson/parse.js';
import { stepNumber } from '../../markup/settings.js';
import { ExerciseMode } from '../exercise/mode.js';
import { PlayMode, type PlaySettings } from '../play/mode.js';
import type { Host } from '../shell/host.js';
import { memo } from '../shell/memo.js';
import { Mode } from '../shell/mode.js';
import { lessonIds, startId } from '../storage/entries.js';
import { Follower } from '../storage/follower.js';
import { Slot, type Store, storeOf } from '../storage/store.js';
import { ActivityMode } from './activity.js';
import { builtInLesson } from './built-in.js';
import { LESSON_STRINGS, type LessonWords } from './strings.js';
import { LESSON_STYLES, additionsOf } from './view.js';

/** Leads the reader through the steps of a writer's lesson, or of the built-in one. */
export class LessonMode extends Mode {
  protected readonly ownStyles = LESSON_STYLES;
  declare protected inner: Mode;
  /** The built-in lesson is read again when the language changes. */
  readonly #builtIn = memo((words: LessonWords) => parseLesson(builtInLesson(words)));
  /** It also keeps the steps that are whole games, so that leaving one loses nothing. */
  readonly #store: Store;
  readonly #slot: Slot<{ step: number }>;
  #index: number;

  /** With no steps it is the built-in lesson. */
  constructor(
    host: Host,
    private readonly written?: readonly LessonStep[],
  ) {
    super(host);
    this.#store = storeOf(host);
    this.#slot = new Slot(this.#store.main, ...lessonIds(written));
    const stored = this.#slot.read((entry) => Number(entry.step.toFixed()));
    // It may be stored under only one of its names.
    if (stored) this.#slot.write({ step: stored });
    new Follower(host, this.#store);
    this.#index = this.#indexOf(stored ?? stepNumber(host.settings.step));
    this.#begin();
  }

  get #words(): LessonWords {
    return this.host.wordsFor(LESSON_STRINGS);
  }

  get #steps(): readonly LessonStep[] {
    return this.written ?? this.#builtIn(this.#words);
  }

  get #proseLanguage(): string | undefined {
    return this.written && this.host.pageLanguage;
  }

  override goTo(step: number): void {
    const { host } = this;
    const steps = this.#steps;
    const index = this.#indexOf(step);
    if (index === this.#index) return;
    this.#index = index;
    this.#slot.write({ step: index + 1 });
    host.announce(sentences(`${steps[index].title}.`, steps[index].text));
    host.focus('tray');
    this.#begin();
    host.emit('step', { step: index + 1, steps: steps.length });
  }

  render(): TemplateResult {
    const additions = additionsOf(this.host, {
      words: this.#words,
      steps: this.#steps,
      index: this.#index,
      proseLanguage: this.#proseLanguage,
      isGameOver: !!this.game?.over,
      store: this.#store,
      goTo: (step) => this.goTo(step),
      startOver: () => (this.#index ? this.goTo(1) : this.reset()),
    });
    return this.inner.render(additions);
  }

  #indexOf(step: number): number {
    return clamp(step, 1, this.#steps.length) - 1;
  }

  #begin(): void {
    const index = this.#index;
    const step = () => ({ ...this.#steps[index], language: this.#proseLanguage, step: index + 1 });
    const { goal, start, settings } = step();
    const { computer, level } = settings;
    this.enter((host) => {
      if (isExercise(goal)) return new ExerciseMode(host, () => ({ ...step(), goal }));
      if (goal.kind !== 'play') return new ActivityMode(host, step);
      const seat = (own: PlaySettings) => ({ ...own, computer, level, seat: null });
      return new PlayMode(host, start, this.#store, seat, this.#suffixAt(index));
    });
  }

  /** Games are stored by their start, which two steps share if they differ only in the opponent. */
  #suffixAt(index: number): string {
    const id = startId('game', this.#steps[index].start);
    const { length } = this.#steps
      .slice(0, index)
      .filter(({ goal, start }) => goal.kind === 'play' && startId('game', start) === id);
    return length ? ` again ${length}` : '';
  }
}
