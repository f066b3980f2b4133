import { quote } from '../../engine/errors.js';
import { decodeText, MAX_RECORD_LENGTH } from '../../sgf/file.js';

/** The text of a position, record or lesson. An error names the URL and the cause. */
export async function fetchText(url: string, signal: AbortSignal): Promise<string> {
  const refuse = (cause: string): never => {
    throw new Error(`${quote(url)} could not be loaded: ${cause}.`);
  };
  const response = await fetch(url, { signal }).catch(() =>
    refuse('the network failed, or its server does not allow this page to read it'),
  );
  if (!response.ok) refuse(`the server answered ${response.status}`);
  if (Number(response.headers.get('content-length')) > MAX_RECORD_LENGTH) refuse('it is over 5 MB');
  const text = decodeText(await response.arrayBuffer());
  if (/^\s*<[!?a-z]/i.test(text)) refuse('it is a web page, not a position or a record');
  return text.trim() ? text : refuse('it is empty');
}
