import type { Attributes } from '../../src/embed/link.js';
import { kindOfText } from '../../src/engine/kind-of-text.js';
import { decodeText, MAX_RECORD_LENGTH } from '../../src/sgf/file.js';

/** The settings that show a file. What it holds decides the mode, whatever its name. */
export async function attributesOfFile(file: File, current: Attributes): Promise<Attributes> {
  // One byte past the limit is enough to have a file refused, however large it is.
  const bytes = await file.slice(0, MAX_RECORD_LENGTH + 1).arrayBuffer();
  const position = decodeText(new Uint8Array(bytes));
  const kind = kindOfText(position);
  if (!kind) throw new Error(`"${file.name}" holds no position, record, lesson or pack.`);
  const language: Attributes = current.lang ? { lang: current.lang } : {};
  if (kind === 'record') return { ...language, mode: 'replay', position };
  if (kind === 'lesson') return { ...language, mode: 'lesson', position };
  if (kind === 'pack') return { ...language, mode: 'puzzle', position };

  // The moves were for another start, and a generated puzzle would hide this one.
  const stale = [
    'moves',
    'puzzle',
    ...(['replay', 'lesson'].includes(current.mode) ? ['mode'] : []),
  ];
  const kept = Object.entries(current).filter(([name]) => !stale.includes(name));
  return { ...Object.fromEntries(kept), position };
}
