import { translator } from '../../draw/phrases.js';
import { parseLesson } from '../../lesson/parse.js';
import { numbered } from '../../markup/board.js';
import { readingLesson } from '../../markup/lesson.js';
import '../define.js';
import { registerMode } from '../shell/mode.js';
import { builtInLesson } from './built-in.js';
import { LessonMode } from './mode.js';
import { LESSON_STRINGS } from './strings.js';

registerMode('lesson', {
  read: readingLesson,
  create: (host, board) => new LessonMode(host, board().steps),
  openingGame: ({ step }) =>
    numbered(parseLesson(builtInLesson(translator(LESSON_STRINGS, 'en'))), step).start,
});
