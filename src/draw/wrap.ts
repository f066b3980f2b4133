/**
 * SVG cannot measure or wrap text, so widths are estimated, in ems. They are those of a broad
 * typeface, so that a line fits in whichever one the reader has.
 */
const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[\p{M}\p{Cf}]/u, 0],
  [/[ ijlIJ.,:;'’]/, 0.34],
  [/[frt!()-]/, 0.42],
  [/[mwMW@%]/, 1],
  [/[a-z\d]/, 0.64],
  [/[ -~]/, 0.8],
  [/[æœжмфшщыю]/, 0.95],
  [/\p{Ll}/u, 0.7],
  [/\p{Extended_Pictographic}/u, 1.3],
];
const WIDEST = 1.1;

export const emsOf = (text: string): number =>
  [...text].reduce(
    (sum, character) => sum + (WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? WIDEST),
    0,
  );

/** Chinese and Japanese may break after any character, unless punctuation follows. */
const WORDS =
  / ?(?:[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]\p{P}*|[^ \p{sc=Han}\p{sc=Hira}\p{sc=Kana}]+)/gu;
const LETTERS = /.(?:\p{M}|\p{Emoji_Modifier}|\u200d.)*/gu;

/** Breaks text into lines of at most so many ems: between words, or else between letters. */
export function wrap(text: string, ems: number): string[] {
  const words = text.replace(/[^\S\u00a0]+/g, ' ').match(WORDS) ?? [];
  const parts = words.flatMap((word) => (emsOf(word) > ems ? (word.match(LETTERS) ?? []) : word));
  const lines = [''];
  let used = 0;
  for (const part of parts) {
    used += emsOf(part);
    if (used <= ems) {
      lines[lines.length - 1] += part;
    } else {
      lines.push(part);
      used = emsOf(part.trimStart());
    }
  }
  return lines.map((line) => line.trim()).filter(Boolean);
}
