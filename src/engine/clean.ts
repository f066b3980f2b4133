/**
 * Undoes what editors and keyboards do to typed notation: no-break and zero-width spaces, `…`,
 * full-width letters, dashes of every kind and curly quotes. Never use it on prose.
 */
export function cleanNotation(text: string): string {
  if (!/[^\t\n\r -~]/.test(text)) return text;
  return text
    .normalize('NFKC')
    .replace(/[\p{Cf}“”„‟‘’‚‛«»′]/gu, '')
    .replace(/[\p{Pd}\u2212]/gu, '-');
}
