import type { TemplateResult } from 'lit/html.js';
import { sentences } from '../../draw/phrases.js';
import type { Host } from '../host.js';
import { clamp } from '../input/held.js';
import { builtInLesson } from '../lessons/built-in.js';
import { parseLesson, type Step } from '../../lesson/parse.js';
import { memo } from '../memo.js';
import type { LessonEntry } from '../saved/entries.js';
import { Slot, Store } from '../saved/store.js';
import type { Words } from '../strings.js';
import type { Action } from '../views/controls.js';
import { lessonHeader } from '../views/lesson.js';
import { Exercise } from './exercise.js';
import { Mode } from './mode.js';
import { PlayMode } from './play.js';

/** Leads the reader through the steps of an author's lesson, or of the built-in one. */
export class LessonMode extends Mode {
  readonly #read: (words: Words) => Step[];
  readonly #slot: Slot<LessonEntry>;
  #index: number;

  constructor(host: Host, text: string) {
    super(host);
    const { storageKey, step } = host.settings;
    this.#read = memo((words) => parseLesson(text.trim() ? text : builtInLesson(words)));
    const titles = text.trim() ? this.#steps.map(({ title }) => title) : [];
    this.#slot = new Slot(new Store(storageKey), ['lesson', ...titles].join(' '));
    const stored = this.#slot.read((entry) => Number(entry.step.toFixed()));
    this.#index = clamp(stored ?? (step === 'end' ? Infinity : step), 1, this.#steps.length) - 1;
    this.inner = this.#activity();
  }

  get #steps(): Step[] {
    return this.#read(this.host.words);
  }

  render(): TemplateResult {
    const [steps, index] = [this.#steps, this.#index];
    const following = steps[index + 1];
    const inGame = this.inner instanceof PlayMode;
    const next: Action = {
      name: !following
        ? 'startOver'
        : following.chapter === steps[index].chapter
          ? 'next'
          : 'nextChapter',
      main: !!following,
      run: () => this.#goTo(following ? index + 1 : 0),
    };
    return this.inner!.render({
      header: lessonHeader(this.host, steps, index, inGame, (to) => this.#goTo(to)),
      note: steps[index].text,
      actions: [(!inGame || !!this.game?.over) && next],
    });
  }

  #activity(): Mode {
    const index = this.#index;
    const { goal, start, settings } = this.#steps[index];
    if (goal.kind !== 'play') return new Exercise(this.host, () => this.#steps[index]);
    return new PlayMode(this.host, start, {
      computer: settings.computer,
      level: settings.level,
    });
  }

  #goTo(index: number): void {
    const { title, text } = this.#steps[index];
    this.#index = index;
    this.#slot.update(() => ({ step: index + 1 }));
    this.host.announce(sentences(`${title}.`, text));
    this.host.focus('.tray [tabindex="0"]');
    this.enter(this.#activity());
  }
}
