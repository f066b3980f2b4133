import { MAX_SIZE } from './cells.js';
import { cleanNotation } from './clean.js';
import { COLORS } from './colors.js';
import { PositionError } from './errors.js';

export const MAX_POSITION_LENGTH = 20_000;

export interface TextLine {
  /** Counted from 1. */
  readonly number: number;
  readonly text: string;
  /** The number that is written beside a row. */
  readonly rowNumber?: number;
}

/** Where a label, or the rows after a label's value, begin in text that lost its line breaks. */
const LABEL_START = / (?=(?:turn|blue|yellow|red|green) ?:)/i;
const ROWS_START = /(?<=[^:]) (?=[.#byrg]{2,}(?: |$))(.*)/i;

/** Sorts position text into lines such as `turn: blue`, and rows of squares with no spaces. */
export function linesOf(source: string): { labels: TextLine[]; rows: TextLine[] } {
  if (source.length > MAX_POSITION_LENGTH) {
    throw new PositionError(
      `A position has at most ${MAX_POSITION_LENGTH} characters, not ${source.length}.`,
    );
  }
  const typed = cleanNotation(source)
    .split(/\r\n|[\n\r/\u2028\u2029]/)
    .map((text, index) => ({ number: index + 1, text: text.trim() }))
    .filter(({ text }) => text && !isGridEdge(text));
  const lines = withWholeLabels(withoutRowNumbers(typed)).flatMap((line) =>
    line.text
      .replace(/\s+/g, ' ')
      .split(LABEL_START)
      .flatMap((part) => (part.includes(':') ? part.split(ROWS_START, 2) : part))
      .map((text) => ({ ...line, text: text.trim() })),
  );
  const labels = lines.filter((line) => line.text.includes(':'));
  const rows = lines.filter((line) => !line.text.includes(':'));
  const followsLabel = labels.some(({ number }) => number === rows[0]?.number);
  return {
    labels,
    rows: areJoined(rows, followsLabel) ? rows.flatMap(rowsIn) : rows.map(withoutSpaces),
  };
}

/** Whether a line holds the column letters, or is a rule such as `+---+`. */
export function isGridEdge(line: string): boolean {
  const letters = line.replace(/[\s|]/g, '').toLowerCase();
  const isLettered = letters.length > 1 && 'abcdefghijklmnopqrstuvwxyz'.startsWith(letters);
  return isLettered || (letters.includes('--') && !/[^+-]/.test(letters));
}

/** A number, and then nothing but squares up to another number, a wide gap or the line's end. */
export const NUMBERED_ROW =
  /^\d{1,2}[ \t|]{0,4}[.#+@byrgxo](?:[ \t<>]?[.#+@byrgxo])+(?: {2}|[ \t|]*\d*$)/i;

/** Pentobi's signs, in the order of our own below. It puts `>` or `<` beside the last move. */
const PENTOBI_SIGNS = 'XO#@+<>';
const OWN_SIGNS = 'BYRG.  ';

/** Takes the numbers from beside the rows of a grid that a program has printed. */
function withoutRowNumbers(lines: TextLine[]): TextLine[] {
  const isNumbered = ({ text }: TextLine) => NUMBERED_ROW.test(text);
  const numbered = lines.filter(isNumbered).map(({ text }) => text);
  const isPentobi = numbered.some((text) => text.includes('(X):'));
  return lines.flatMap((line) => {
    if (!isNumbered(line)) return line;
    const rowNumber = parseInt(line.text);
    const row = line.text.replace(/^\d+\s*/, '');
    if (!isPentobi)
      return { ...line, rowNumber, text: row.replace(/\||(?<!\d)\d+$/g, '').replaceAll('+', '.') };
    // Scores and hands stand to the right of the grid, with a move's number before the colour on turn.
    const [squares, beside = ''] = row.split(/ {2}(.*)/);
    const text = squares.replace(/./g, (sign) => OWN_SIGNS[PENTOBI_SIGNS.indexOf(sign)] ?? sign);
    const turn = COLORS[PENTOBI_SIGNS.indexOf(/^\(\d+\) \w+\((.)\)/.exec(beside)?.[1] ?? '?')];
    const namesTurn = turn && !lines.some((each) => /^turn/i.test(each.text));
    return [
      { ...line, rowNumber, text },
      ...(namesTurn ? [{ number: 0, text: `turn: ${turn}` }] : []),
    ];
  });
}

/** Mends a label that a formatter has wrapped, after its colon or within a hand. */
function withWholeLabels(lines: TextLine[]): TextLine[] {
  const whole: TextLine[] = [];
  for (const line of lines) {
    const last = whole.at(-1);
    const goesOn =
      last?.text.includes(':') &&
      (/^[a-z]\d/i.test(line.text) ||
        (last.text.endsWith(':') && /^(all|none|blue|yellow|red|green)\b(?! ?:)/i.test(line.text)));
    if (last && goesOn) whole[whole.length - 1] = { ...last, text: `${last.text} ${line.text}` };
    else whole.push(line);
  }
  return whole;
}

/**
 * Whether spaces part the rows, as when a formatter has joined the lines. They may also part single
 * squares, or groups of squares within rows that each have a line.
 */
function areJoined(lines: readonly TextLine[], followsLabel: boolean): boolean {
  const words = lines.flatMap(({ text }) => text.trim().split(' '));
  if (words.every((word) => word.length === 1)) return false;
  if (lines.length === 1) return true;
  const isTooWide = lines.some((line) => withoutSpaces(line).text.length > MAX_SIZE);
  return followsLabel || isTooWide;
}

const rowsIn = (line: TextLine): TextLine[] =>
  line.text.split(' ').map((text) => ({ ...line, text }));

const withoutSpaces = (line: TextLine): TextLine => ({
  ...line,
  text: line.text.replace(/ /g, ''),
});
