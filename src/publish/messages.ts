/** What writers are told, in English: by a build, the command or the editor. */
import { splitLine } from '../markup/check.js';

/** Where a board stands in its writer's files. Lines are counted from 1. */
export interface SourceLocation {
  readonly file?: string;
  readonly line?: number;
  /** The line on which the board's own text begins, if that text is in the file line for line. */
  readonly textLine?: number;
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** Spells out the characters that a terminal would obey, such as the escape that begins a colour. */
export const printable = (text: string): string =>
  text.replace(
    /(?![\t\n]|\r\n)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** A board that cannot be drawn. The message is `file:line: cause`, which editors link to. */
export class BoardError extends Error {
  override name = 'BoardError';
  readonly file?: string;
  readonly line?: number;
  /** The message without the file and line. */
  readonly reason: string;

  constructor(error: unknown, { file, line, textLine }: SourceLocation) {
    const whole = messageOf(error);
    const inText = textLine ? splitLine(whole) : { message: whole };
    const exact = inText.line && textLine ? textLine + inText.line - 1 : line;
    const place = file ? [file, exact].filter(Boolean).join(':') : exact && `Line ${exact}`;
    super(printable(place ? `${place}: ${inText.message}` : inText.message), { cause: error });
    this.file = file;
    this.line = exact;
    this.reason = inText.message;
  }
}

/** Runs `read`, and adds the place to whatever it throws. */
export function at<Result>(place: SourceLocation, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new BoardError(error, place);
  }
}
