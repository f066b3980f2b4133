import { kindOfText } from '../engine/kind-of-text.js';

/** Neither a label nor mostly squares. A row with a typo is no prose, so that it gets its message. */
function isProse(part: string): boolean {
  const letters = part.replace(/\s/g, '');
  const others = letters.replace(/[.#byrg]/gi, '');
  return !/^(turn|blue|yellow|red|green):/i.test(letters) && others.length > letters.length / 2;
}

/**
 * What a board starts from, given the text of each of its children. Prose for readers without
 * scripts may stand beside it. Empty if there is only prose.
 */
export function looseText(parts: readonly string[]): string {
  const withoutProse = parts.filter((part) => !isProse(part));
  return [parts.join(''), withoutProse.join(''), ...parts].find(kindOfText) ?? '';
}
