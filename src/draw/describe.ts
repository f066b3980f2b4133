import type { Color } from '../engine/colors.js';
import type { CornerChanges } from '../engine/gains.js';
import type { Values } from '../locales/registry.js';
import { capitalized, type FigureWords, sentences, type Translate } from './phrases.js';
import type { Trial } from './trial.js';

/** A sentence about a colour, which may well begin with the colour's name. */
export const about = <Key>(
  words: Translate<Key>,
  key: NoInfer<Key>,
  color: Color,
  values?: Values<NoInfer<Key>>,
): string => capitalized(words(key, { color, ...values }));

export function describeGains(words: FigureWords, { opened, taken }: CornerChanges): string {
  const blocks = taken.map(({ color, cells }) => ({
    key: 'blocks' as const,
    color,
    count: cells.length,
  }));
  return words('gains', { effects: [{ key: 'opens', count: opened.length }, ...blocks] });
}

export const describeTrial = (words: FigureWords, { color, refusal, gains }: Trial): string =>
  sentences(about(words, refusal?.reason ?? 'legal', color), gains && describeGains(words, gains));
