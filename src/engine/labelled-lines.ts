import { cleanNotation } from './clean.js';
import { COLORS, isColor } from './colors.js';
import { isGridEdge, NUMBERED_ROW } from './position-lines.js';

export const POSITION_LABELS = ['turn', ...COLORS];
const PROSE_LABELS = ['text', 'praise', 'retry', 'wrong'];
const MOVE_LABELS = ['solution', 'moves'];

export const LINE_END = /\r\n|[\r\n\u2028\u2029]/;

/** A line of a lesson or a pack, with any that continue it. Position text has no `label`. */
export interface LabelledLine {
  readonly line: number;
  readonly label?: string;
  value: string;
}

/** Prose is kept as it was typed. `/` divides position text, as it does anywhere. */
export function labelledLinesOf(source: string): LabelledLine[] {
  const entries: LabelledLine[] = [];
  source.split(LINE_END).forEach((text, index) => {
    const line = index + 1;
    const clean = cleanNotation(text).trim();
    if (!clean) return;
    const label = labelOf(clean);
    const last = entries.at(-1);
    if (last && continues(last, clean)) {
      last.value += last.value ? ` ${text.trim()}` : text.trim();
    } else if (label && !POSITION_LABELS.includes(label)) {
      entries.push({ line, label, value: text.replace(/^.*?[:：]/, '').trim() });
    } else {
      for (const value of clean.match(/[^/]+/g) ?? []) entries.push({ line, value });
    }
  });
  return entries;
}

/**
 * A message for each line that is read as more prose, but seems to be a label without its colon:
 * it follows the end of a sentence, and yet begins in lower case.
 */
export function missingColons(source: string, labels: readonly string[]): string[] {
  const messages: string[] = [];
  const firstLines = new Set(labelledLinesOf(source).map(({ line }) => line));
  let previous = '';
  source.split(LINE_END).forEach((text, index) => {
    const [, word = '', rest] = /^([a-z]+)\s+([^\s:].*)/.exec(cleanNotation(text).trim()) ?? [];
    const isLabel = isColor(word) ? /^([a-z]\d|all$|none$)/i.test(rest) : labels.includes(word);
    if (isLabel && !firstLines.has(index + 1) && /[.!?]$/.test(previous)) {
      messages.push(`Line ${index + 1} is read as text. Did you mean "${word}:", with a colon?`);
    }
    previous = text.trim() || previous;
  });
  return messages;
}

const labelOf = (text: string) => /^([a-z]+)\s*:/i.exec(text)?.[1].toLowerCase();

/** Whether a line is more of some wrapped prose, or of a wrapped list of moves. */
function continues({ label = '' }: LabelledLine, text: string): boolean {
  if (PROSE_LABELS.includes(label)) return !labelOf(text) && !looksLikeRows(text);
  // `red:i3,i4` could be a hand, but a hand is written with a space or with capitals.
  return MOVE_LABELS.includes(label) && /^([a-z]+:)?[a-z]\d/.test(text);
}

/** Loose enough that a row with one wrong letter is refused as a row, and not taken for prose. */
function looksLikeRows(text: string): boolean {
  if (isGridEdge(text) || NUMBERED_ROW.test(text)) return true;
  const squares = text.replace(/[\s/]/g, '');
  const wrong = squares.replace(/[.#byrg]/gi, '').length;
  return !wrong || (wrong === 1 && /[.#].*[.#]/.test(squares) && squares.length > 4);
}
