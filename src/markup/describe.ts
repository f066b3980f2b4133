/** Every mode's reading in one, for programs that need not load them one at a time. */
import { kindOfText } from '../engine/kind-of-text.js';
import { atOnce, type Work } from '../engine/slices.js';
import type { Reader } from './board.js';
import { type DiagramBoard, readingDiagram } from './diagram.js';
import { type LessonBoard, readingLesson } from './lesson.js';
import { type PlayBoard, readingPlay } from './play.js';
import { type PuzzleBoard, readingPuzzle } from './puzzle.js';
import { readingContent } from './record-content.js';
import { readingReplay, type ReplayBoard } from './replay.js';
import type { Settings } from './settings.js';

export type DescribedBoard = PlayBoard | PuzzleBoard | DiagramBoard | ReplayBoard | LessonBoard;

const READERS: Record<Settings['mode'], Reader<DescribedBoard>> = {
  play: readingPlay,
  puzzle: readingPuzzle,
  diagram: readingDiagram,
  replay: readingReplay,
  lesson: readingLesson,
};

/** Throws the error that the element would show in place of the board. */
export function* describing(text: string, settings: Settings): Work<DescribedBoard> {
  return (yield* READERS[settings.mode]({ text, readRecord: readingContent }, settings))(settings);
}

export const describeBoard = (text: string, settings: Settings): DescribedBoard =>
  atOnce(describing(text, settings));

/** The mode for a text that comes with no attributes. Undefined if it is nothing of ours. */
export function modeOfText(text: string): Settings['mode'] | undefined {
  const kind = kindOfText(text);
  if (kind === 'record') return 'replay';
  if (kind === 'lesson' || /^\s*step\s*:.*\n\s*(text|done)\s*:/im.test(text)) return 'lesson';
  if (kind === 'pack' || /^\s*pack\s*:.*^\s*puzzle\s*:/ims.test(text)) return 'puzzle';
  return kind && (/(^|\/)\s*(blue|yellow|red|green)\s*:/im.test(text) ? 'puzzle' : 'diagram');
}
