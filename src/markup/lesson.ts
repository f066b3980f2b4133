import { parseOverlays } from '../draw/marks.js';
import { type LessonStep, lessonWarnings, readingSteps } from '../lesson/parse.js';
import { type Described, notesOnUnused, numbered, type Reader } from './board.js';
import { stepNumber } from './settings.js';

export interface LessonBoard extends Described {
  readonly kind: 'lesson';
  readonly step: number;
  /** Absent for the built-in lesson, whose words are in the reader's language. */
  readonly steps?: readonly LessonStep[];
}

export const readingLesson: Reader<LessonBoard> = function* ({ text }) {
  const steps = text.trim() ? yield* readingSteps(text) : undefined;
  const slips = steps ? lessonWarnings(text, steps) : [];
  return (settings) => {
    // This refuses a bad `show`, which a step that is a whole game would draw.
    parseOverlays(settings.show);
    const step = stepNumber(settings.step);
    const opening = steps && numbered(steps, step);
    return {
      kind: 'lesson',
      game: opening?.start,
      step,
      steps,
      caption: settings.caption || (opening?.title ?? ''),
      names: settings.names,
      notes: [...notesOnUnused(settings, ['step']), ...slips],
    };
  };
};
