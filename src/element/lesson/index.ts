import { readingLesson } from '../../lesson/parse.js';
import '../define.js';
import { registerMode } from '../shell/registry.js';
import { LessonMode } from './mode.js';

registerMode('lesson', {
  *create(host, { text }) {
    return new LessonMode(host, text.trim() ? yield* readingLesson(text) : undefined);
  },
});
