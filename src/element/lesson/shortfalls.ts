import { about } from '../../draw/describe.js';
import { squareOf } from '../../engine/cells.js';
import type { Shortfall } from '../../lesson/judge.js';
import type { LessonWords } from './strings.js';

/** Why a legal move is not what a step asks for. */
export function describeShortfall(words: LessonWords, shortfall: Shortfall): string {
  switch (shortfall.why) {
    case 'notCovered':
    case 'cannotCover': {
      const squares = shortfall.cells.map(squareOf);
      return words(shortfall.why, { squares, count: squares.length });
    }
    case 'notTouched':
      return about(words, 'notTouched', shortfall.color);
    case 'tooFewOpened':
    case 'tooFewBlocked':
      return words(shortfall.why, { count: shortfall.count, wanted: shortfall.wanted });
    case 'noRoom':
      return words('nothingFits', { count: shortfall.pieces.length });
    case 'notLast':
      return words('notLast');
  }
}
