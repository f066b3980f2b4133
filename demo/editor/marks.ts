/** Changes to the text of the `marks` attribute. No marks at all is `undefined`. */

const wordsOf = (marks = '') => marks.match(/[^\s,;]+/g) ?? [];

const withoutColor = (mark: string) => mark.toLowerCase().replace(/^[a-z]+:/, '');

/** Removes the marks that `isSame` picks or, if there are none, adds `mark`. */
function toggled(marks: string | undefined, mark: string, isSame: (other: string) => boolean) {
  const words = wordsOf(marks);
  const others = words.filter((word) => !isSame(withoutColor(word)));
  return (others.length < words.length ? others : [...words, mark]).join(' ') || undefined;
}

const inColor = (mark: string, color: string) => (color ? `${color}:${mark}` : mark);

export const toggleMark = (marks: string | undefined, mark: string, color: string) =>
  toggled(marks, inColor(mark, color), (other) => other === mark);

/** Without `text`, a new label is the first letter that is not in use. */
export function toggleLabel(
  marks: string | undefined,
  square: string,
  text: string,
  color: string,
) {
  const used = wordsOf(marks).map((word) => word.split('=')[1]);
  const label =
    text || ([...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].find((each) => !used.includes(each)) ?? '?');
  const mark = inColor(`${square}=${label}`, color);
  return toggled(marks, mark, (other) => other.startsWith(`${square}=`));
}
