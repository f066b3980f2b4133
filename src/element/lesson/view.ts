import { css, html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { LessonStep } from '../../lesson/parse.js';
import type { TryingAdditions } from '../exercise/trying.js';
import type { Host } from '../shell/host.js';
import { storageAlert } from '../storage/alert.js';
import type { Store } from '../storage/store.js';
import { contentsView } from '../ui/contents.js';
import { action, actionView } from '../ui/controls.js';
import { captionLineView } from '../ui/frame.js';
import { proseView } from '../ui/piece-names.js';
import type { LessonWords } from './strings.js';

/** A lesson as it stands, and what its buttons do. */
interface Lesson {
  readonly words: LessonWords;
  readonly steps: readonly LessonStep[];
  /** The index of the step that is shown, from 0. */
  readonly index: number;
  /** The `lang` of the steps' prose, if it is not that of the strings. */
  readonly proseLanguage?: string;
  readonly isGameOver: boolean;
  readonly store: Store;
  /** Steps are counted from 1 here. */
  readonly goTo: (step: number) => void;
  readonly startOver: () => void;
}

export const LESSON_STYLES = [
  css`
    .heading {
      position: relative;
    }
    /* The list of steps lies unseen over the heading, so that a tap on the heading opens it. */
    .heading select {
      position: absolute;
      inset: 0;
      width: 100%;
      height: 100%;
      opacity: 0;
      cursor: pointer;
    }
    .heading:has(:focus-visible) {
      outline: 2px solid;
    }
    @media screen {
      .heading:has(select) small::after {
        content: '';
        display: inline-block;
        margin-inline-start: 0.5em;
        border: 0.4em solid transparent;
        border-top-color: currentColor;
        vertical-align: -0.3em;
      }
    }
    .task {
      flex: 1 1 100%;
      min-height: 3.75em;
      font-size: 0.94em;
    }
    .task.brief,
    .task:has(~ .other-hand) {
      min-height: 0;
    }
    @container (min-width: 36em) {
      .task {
        min-height: 2.5em;
      }
    }
  `,
];

/** What the lesson puts around a step. */
export function additionsOf(host: Host, lesson: Lesson): TryingAdditions {
  const { steps, index, words, isGameOver } = lesson;
  const [step, following] = steps.slice(index);
  const name = following ? nameOfNext(step, following) : 'startOver';
  const goOn = () => (following ? lesson.goTo(index + 2) : lesson.startOver());
  const next = action(words, name, goOn, { main: !!following, key: `${name} ${index}` });
  return {
    header: headerView(host, lesson),
    alert: (sheet) => storageAlert(host, lesson.store, sheet),
    note: () => step.text,
    actions: [(step.goal.kind !== 'play' || isGameOver) && next],
  };
}

function nameOfNext(step: LessonStep, following: LessonStep) {
  if (following.chapter === step.chapter) return 'next';
  return following.goal.kind === 'play' ? 'toGame' : 'nextChapter';
}

function headerView(host: Host, lesson: Lesson): TemplateResult {
  const { steps, index, words, isGameOver, proseLanguage = nothing } = lesson;
  const step = steps[index];
  const chapter = steps.filter((other) => other.chapter === step.chapter);
  const number = words('stepNumber', { number: chapter.indexOf(step) + 1, count: chapter.length });
  const arrow = (name: 'back' | 'forward', to: number) =>
    actionView(action(words, name, () => lesson.goTo(to + 1), { disabled: !steps[to] }));
  // A whole game needs the room, so it has its text in the menu, and here only its praise.
  const isGame = step.goal.kind === 'play';
  return html`${captionLineView(host, host.settings.caption)}
    <div class="bar">
      <p class="heading">
        <small .textContent=${step.chapter ? `${step.chapter} · ${number}` : number}></small>
        <b dir="auto" lang=${proseLanguage} .textContent=${step.title}></b>
        ${steps.length > 1 && host.offers('steps') ? stepsView(host, lesson) : nothing}
      </p>
      ${arrow('back', index - 1)}${arrow('forward', index + 1)}
    </div>
    ${
      isGame
        ? html`<p
            class="task brief good"
            dir="auto"
            lang=${proseLanguage}
            aria-live="polite"
            .textContent=${isGameOver ? step.praise : ''}
          ></p>`
        : proseView('task', step.text, lesson.proseLanguage)
    }`;
}

function stepsView(host: Host, lesson: Lesson): unknown {
  const { steps, index, words, proseLanguage } = lesson;
  return guard([host, steps, index, words, proseLanguage], () =>
    contentsView({
      label: words('chooseStep'),
      entries: steps.map(({ chapter, title }, at) => ({ chapter, label: title || String(at + 1) })),
      step: index + 1,
      lang: proseLanguage,
      goTo: (step) => {
        lesson.goTo(step);
        // Each arrow key chooses a step, so the list keeps the focus.
        host.focus('contents');
      },
    }),
  );
}
