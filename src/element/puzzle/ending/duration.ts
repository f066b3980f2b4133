import type { EndingWords } from './strings.js';

/** As in "2 minutes and 5 seconds". A unit of which there is none is left out, unless both are. */
export function twoUnits(
  words: EndingWords,
  total: number,
  large: 'hours' | 'minutes',
  small: 'minutes' | 'seconds',
): string[] {
  const [many, rest] = [Math.floor(total / 60), Math.floor(total % 60)];
  return [
    ...(many ? [words(large, { count: many })] : []),
    ...(rest || !many ? [words(small, { count: rest })] : []),
  ];
}
