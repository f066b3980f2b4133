import { linesOf, MAX_POSITION_LENGTH } from './position-lines.js';

/** The share of a grid's characters that must be squares, so that a typo gets its message. */
const MOSTLY = 0.75;

/**
 * What loose text in a page was meant as, even if it has faults. Undefined for prose such as "This
 * board needs JavaScript".
 */
export function kindOfText(whole: string): 'record' | 'lesson' | 'pack' | 'position' | undefined {
  const text = whole.trim().slice(0, MAX_POSITION_LENGTH / 2);
  if (/\(\s*;\s*\w+\s*\[/.test(text)) return 'record';
  const { labels, rows } = linesOf(text);
  const has = (label: RegExp) => labels.some((line) => label.test(line.text));
  const hasGrid = rows.some((row) => isGrid(row.text));
  if (has(/^step\s*:/i) && (hasGrid || has(/^(text|done)\s*:/i))) return 'lesson';
  if (has(/^puzzle\s*:/i) && hasGrid) return 'pack';
  const isSeveralLines = rows.length > 1 || has(/^(turn|blue|yellow|red|green)\s*:/i);
  return isSeveralLines && isGrid(rows.map((row) => row.text).join('')) ? 'position' : undefined;
}

const isGrid = (text: string): boolean =>
  /[.#]/.test(text) && text.replace(/[^.#byrg]/gi, '').length >= MOSTLY * text.length;
