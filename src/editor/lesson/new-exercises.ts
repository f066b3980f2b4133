/** Exercises that come from a game: the choice of a lesson for them, and their steps in it. */
import { html, type TemplateResult } from 'lit';
import { DEFAULT_RULES, variantOf } from '../../engine/rules.js';
import { buttonView, cardView } from '../controls.js';
import type { Draft } from '../drafts/draft.js';
import { draftCardView } from '../home.js';
import { Outline } from '../outline.js';
import { thumbnailView } from '../preview.js';
import type { NewExercise } from '../section.js';
import { tryText } from '../setup/exercise.js';
import { type Changes, kindOf } from '../value.js';
import { LESSON } from './section.js';

function fieldsOf({ game, right = [], wrong = [], title, praise }: NewExercise): Changes {
  const rules = (['variant', 'players', 'scoring', 'corners'] as const)
    .filter((name) => game.rules[name] !== DEFAULT_RULES[name])
    .filter((name) => name !== 'players' || variantOf(game.rules).players.length > 1)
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

/** `drafts` is absent where the editor keeps none. Choosing no lesson means a new one. */
export function lessonChoiceView(
  drafts: readonly Draft[] | undefined,
  choose: (lesson?: Draft) => void,
  close: () => void,
): TemplateResult {
  const lessons = drafts?.filter(
    ({ value, isDeleted }) => !isDeleted && kindOf(value) === 'lesson',
  );
  const detail = drafts
    ? 'It joins your drafts.'
    : 'It takes the place of the game, which Undo brings back.';
  const newLesson = { picture: thumbnailView(LESSON.sample), title: 'A new lesson', detail };
  return html`<dialog aria-label="Add to a lesson" @close=${close}>
    <div class="stack">
      <h2>Add to which lesson?</h2>
      <ul class="list">
        ${lessons?.map((lesson) => html`<li>${draftCardView(lesson, () => choose(lesson))}</li>`)}
        <li>${cardView(newLesson, () => choose())}</li>
      </ul>
      ${buttonView('Cancel', close)}
    </div>
  </dialog>`;
}
