import { kindOfText } from '../engine/kind-of-text.js';

const LABEL = /^\s*(turn|blue|yellow|red|green)\s*:/im;

/** A row may have a typo, or a sign of the writer's own, and must stay to get its message. */
function isPartOfPosition(part: string): boolean {
  const strangeLetters = new Set(part.toLowerCase().match(/[^\P{L}byrg]/gu));
  return LABEL.test(part) || (!!part.trim() && strangeLetters.size < 2);
}

/**
 * What a board starts from, given the text of each of its children. Prose for readers without
 * scripts may stand before and after it. Empty if there is only prose.
 */
export function looseText(parts: readonly string[]): string {
  const whole = parts.join('');
  const kind = kindOfText(whole);
  if (kind && kind !== 'position') return whole;
  const kept = parts.map(isPartOfPosition);
  const position = parts.slice(kept.indexOf(true), kept.lastIndexOf(true) + 1).join('');
  // Where the prose is a small share of the whole, it may be a row with several typos.
  const isWholeMeant = kind && !/\p{L}\s+\p{L}/u.test(whole.replace(position, ''));
  return isWholeMeant ? whole : ([position, whole, ...parts].find(kindOfText) ?? '');
}
