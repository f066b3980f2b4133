import { quote } from '../engine/errors.js';

/** A record that cannot be read. The message names the place and the cause. */
export class SgfError extends Error {
  override name = 'SgfError';
}

/** The longest record that is read, in characters or bytes. */
export const MAX_RECORD_LENGTH = 5 * 2 ** 20;

/** Text up to this length is read too quickly to hold up a page. Read longer text in slices. */
export const SHORT_RECORD_LENGTH = 30_000;

/** Tells a record, even a broken one, from position text. */
export const isSgf = (text: string): boolean => /^\s*\(\s*$|\(\s*;|GM\s*\[/i.test(text);

export function checkLength(length: number): void {
  if (length > MAX_RECORD_LENGTH) throw new SgfError('A record may be at most 5 MB.');
}

/** A file's text: in the encoding that a record's `CA` names, and otherwise in UTF-8. */
export function decodeText(bytes: ArrayBuffer | ArrayBufferView): string {
  checkLength(bytes.byteLength);
  const undecoded = new TextDecoder('latin1').decode(bytes);
  const [, encoding = 'UTF-8'] = /CA(?<=[;\]]\s*CA)\s*\[\s*([\w.:-]+)\s*\]/i.exec(undecoded) ?? [];
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new SgfError(`The file cannot be read as ${quote(encoding)}. Save it as UTF-8.`, {
      cause,
    });
  }
}
