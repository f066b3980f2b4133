import { cleanNotation } from './clean.js';
import { PositionError } from './errors.js';

export const MAX_POSITION_LENGTH = 20_000;

export interface Line {
  /** Counted from 1. */
  readonly number: number;
  readonly text: string;
}

/** Where a label, or the rows after a label's value, begin in text that lost its line breaks. */
const LABEL_START = / (?=(?:turn|blue|yellow|red|green) ?:)/i;
const ROWS_START = /(?<=[^:]) (?=[.#byrg]{2,}(?: |$))(.*)/i;

/** Sorts position text into lines such as `turn: blue`, and rows of squares with no spaces. */
export function linesOf(source: string): { labels: Line[]; rows: Line[] } {
  if (source.length > MAX_POSITION_LENGTH) {
    throw new PositionError(
      `A position has at most ${MAX_POSITION_LENGTH} characters, not ${source.length}.`,
    );
  }
  const lines = cleanNotation(source)
    .split(/\r\n|[\n\r/\u2028\u2029]/)
    .flatMap((line, index) =>
      line
        .replace(/\s+/g, ' ')
        .split(LABEL_START)
        .flatMap((part) => (part.includes(':') ? part.split(ROWS_START, 2) : part))
        .map((text) => ({ number: index + 1, text: text.trim() })),
    )
    .filter((line) => line.text);
  const labels = lines.filter((line) => line.text.includes(':'));
  const rows = lines.filter((line) => !line.text.includes(':'));
  return { labels, rows: rows.length === 1 ? rowsIn(rows[0]) : rows.map(withoutSpaces) };
}

/** On a grid's only line, spaces part the rows, unless they part single squares. */
function rowsIn(line: Line): Line[] {
  const words = line.text.split(' ');
  if (words.every((word) => word.length === 1)) return [withoutSpaces(line)];
  return words.map((text) => ({ number: line.number, text }));
}

const withoutSpaces = ({ number, text }: Line): Line => ({ number, text: text.replace(/ /g, '') });
