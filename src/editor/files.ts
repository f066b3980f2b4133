/** Boards out of files and pasted text, and back into files. */
import { textInElement } from '../element/shell/reader.js';
import { downloadFile } from '../element/ui/download.js';
import { type Attributes, readFragment } from '../embed/link.js';
import { modeOfText } from '../markup/describe.js';
import { fencesIn, infoAsHtml, withBlockMode } from '../markup/markdown.js';
import { attributeOf, attributeValue, SETTING_NAMES } from '../markup/settings.js';
import { decodeText, isSgf, MAX_RECORD_LENGTH } from '../sgf/file.js';
import { embedCode } from './code.js';
import { isSame, kindOf, published } from './value.js';

const BYTE_ORDER_MARK = '\ufeff';

/** A file's text, which keeps its byte-order mark so that it can be saved as it was. */
export async function textOfFile(file: Blob): Promise<string> {
  // No text is longer than a record may be, and a file that is need not be read to be refused.
  const bytes = new Uint8Array(await file.slice(0, MAX_RECORD_LENGTH + 1).arrayBuffer());
  const hasMark = String(bytes.subarray(0, 3)) === '239,187,191';
  return (hasMark ? BYTE_ORDER_MARK : '') + decodeText(bytes);
}

/** A position, record, lesson or pack, with the mode that shows it. */
function boardOfText(position: string): Attributes | undefined {
  const mode = modeOfText(position) ?? (isSgf(position) ? 'replay' : undefined);
  return mode && { mode, position };
}

/** Links have always meant a puzzle to the editor if they name no mode. */
function boardOfLink(link: string): Attributes | undefined {
  const attributes = readFragment(link.replace(/^[^#]*/, ''));
  return Object.keys(attributes).length ? { mode: 'puzzle', ...attributes } : undefined;
}

const parsed = (html: string): Document => new DOMParser().parseFromString(html, 'text/html');

/** A file may be anybody's, so it gives no more than a link can: no script and nothing to fetch. */
function boardOfTag(tag: Element, inside = textInElement(tag)): Attributes {
  const given = new URLSearchParams({ lang: tag.getAttribute('lang') ?? '' });
  for (const name of SETTING_NAMES) {
    const value = attributeValue(name, (attribute) => tag.getAttribute(attribute));
    if (typeof value === 'string') given.set(attributeOf(name), value);
  }
  if (!given.get('position')?.trim()) {
    if (inside instanceof Error) throw inside;
    given.set('position', inside.replace(/\n$/, ''));
  }
  return readFragment(String(given));
}

const boardOfFence = (info: string, text: string): Attributes =>
  withBlockMode(boardOfTag(parsed(`<body ${infoAsHtml(info).html}>`).body, text));

/** The boards in a text: as they are typed, or as any of the ways of sharing writes them. */
export function boardsIn(text: string): Attributes[] {
  const start = text.trim();
  if (/^\S*#[\w-]+[=&].*$/.test(start)) return [boardOfLink(start) ?? []].flat();
  const fenced = fencesIn(text).fences.map((fence) => boardOfFence(fence.info, fence.text));
  // A record's comment may speak of a tag.
  const page =
    /^[^(].*<(blokus-board|iframe)\b|^<(blokus-board|iframe)\b/is.test(start) && parsed(text);
  const tagged = [...(page ? page.querySelectorAll<Element>('blokus-board, iframe') : [])].map(
    (tag) =>
      tag.localName === 'iframe'
        ? (boardOfLink(tag.getAttribute('src') ?? '') ?? {})
        : boardOfTag(tag),
  );
  const found = [...fenced, ...tagged].filter((board) => Object.keys(board).length);
  return found.length ? found : [boardOfText(text) ?? []].flat();
}

const fileOf = (name: string, extension: string, type: string, text: string): File =>
  new File([text], `${name.replace(/[\\/:*?"<>|]+/g, ' ').trim() || 'blokus'}.${extension}`, {
    type,
  });

export const saveFile = (file: File): void => downloadFile(file.name, file);

/** The position, record, lesson or pack alone. */
export function textFile({ position = '' }: Attributes, name: string): File {
  if (!isSgf(position)) return fileOf(name, 'txt', 'text/plain', position);
  // Whatever it was read from, it is written in UTF-8.
  const record = position.replace(/(?<=[;\]]\s*CA\s*\[)(?!\s*utf-?8)[^\]]*/gi, 'UTF-8');
  return fileOf(name, 'blksgf', 'application/x-blokus-sgf', record);
}

/** Whether the text alone opens as the same board, with no attribute left behind. */
export const isAllText = (board: Attributes): boolean =>
  isSame(boardOfText(board.position ?? '') ?? {}, board);

/** A file that opens as this draft again: its text if that is all, and otherwise a web page. */
export function wholeFile(draft: Attributes, name: string): File {
  const board = published(draft);
  if (isAllText(board)) return textFile(board, name);
  const page = `<!doctype html>\n<meta charset="utf-8">\n<title>Blokus ${kindOf(board)}</title>\n`;
  // The loader needs a server, and this file is on the writer's disk.
  const script = '<script src="blokus-board.js" defer></script>';
  return fileOf(name, 'html', 'text/html', `${page}${embedCode(board, script)}\n`);
}
