import { lessonWarnings, readingLesson } from '../../lesson/parse.js';
import '../define.js';
import { registerMode } from '../shell/registry.js';
import { LessonMode } from './mode.js';

registerMode('lesson', {
  *create(host, { text }) {
    if (!text.trim()) return new LessonMode(host);
    const steps = yield* readingLesson(text);
    return new LessonMode(host, steps, lessonWarnings(text, steps));
  },
});
