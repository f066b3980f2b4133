import { quote } from '../../engine/errors.js';
import { FIGURES } from '../../locales/all.js';
import {
  attributeOf,
  DEFAULTS,
  type SettingName,
  type Settings,
  settingsOf,
} from '../../markup/settings.js';
import type { SourceLocation } from '../messages.js';
import type { PngOptions } from '../png-medium.js';
import { wordingFor } from '../words.js';
import { type Terminal, UsageError } from './terminal.js';

/** Each flag's value in the help, and what it does. A switch has no value. */
export type Flags = Readonly<Record<string, readonly [value: string, meaning: string]>>;

export interface Call {
  readonly files: readonly string[];
  /** A switch that is on is `''`, as its attribute is. */
  readonly flags: Readonly<Record<string, string | undefined>>;
  /** `--font`, which may be repeated. */
  readonly fonts: readonly string[];
}

export interface Command {
  readonly usage: string;
  readonly summary: string;
  /** More about it, for its own help. */
  readonly notes: string;
  readonly flags: Flags;
  /** The attributes of a board that it also takes as flags. */
  readonly settings: readonly SettingName[];
  /** Its output is its input with more in it, and so may take its place. */
  readonly keepsInput?: boolean;
  /** Resolves to the exit code. */
  run(call: Call, terminal: Terminal): Promise<number>;
}

export const EXIT = { done: 0, badInput: 1, badUsage: 2, noSolution: 3, several: 4, undecided: 5 };

/** Runs `read`, whose errors are about flags. */
export function fromFlags<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(error.message) : error;
  }
}

export const settingsOfFlags = (flags: Call['flags']): Settings =>
  fromFlags(() => settingsOf(flags));

export function wholeNumber({ flags }: Call, name: string, least: number, most: number) {
  const given = flags[name];
  if (given === undefined) return undefined;
  if (/^\d+$/.test(given) && Number(given) >= least && Number(given) <= most) return Number(given);
  throw new UsageError(
    `--${name} cannot be ${quote(given)}. Use a whole number from ${least} to ${most}.`,
  );
}

export function onlyFile({ files }: Call): string | undefined {
  if (files.length <= 1) return files[0];
  throw new UsageError(
    `Name one file, not ${files.length}. Put quotes around a value with spaces.`,
  );
}

/** The text that a board starts from, and the place to name in its errors. */
export async function readStart(
  call: Call,
  { position, puzzle, src, stated }: Settings,
  terminal: Terminal,
): Promise<{ text: string; place: SourceLocation }> {
  const path = onlyFile(call) ?? (src || undefined);
  if (path && position) throw new UsageError('Give a file or --position, not both.');
  if (!path && (stated.includes('position') || puzzle)) return { text: position, place: {} };
  const { file, text } = await terminal.read(path);
  return { text, place: text.trim() ? { file, textLine: 1 } : {} };
}

export function pngOptionsOf({ flags, fonts }: Call): PngOptions | undefined {
  const { png: folder, 'png-url': url } = flags;
  if (folder !== undefined && url !== undefined) return { folder, url, fonts };
  if (folder === undefined && url === undefined) return undefined;
  throw new UsageError('--png and --png-url go together.');
}

export const OUT: Flags = { out: ['FILE', 'the file to write; the default is standard output'] };

const LANGUAGES = ['en', ...Object.keys(FIGURES)];

export const LANG: Flags = { lang: ['TAG', `the language: ${LANGUAGES.join(', ')}`] };

/** A page in any language gets its pictures, but a flag is a request that must be met. */
export function checkLanguage(tag: string): void {
  if (/^\s*en\s*([-_]|$)/i.test(tag) || wordingFor(tag).lang !== 'en') return;
  throw new UsageError(`--lang cannot be ${quote(tag)}. Use ${LANGUAGES.join(', ')}.`);
}

export const ROOT: Flags = {
  root: ['FOLDER', 'where a src with a leading / starts; the default is the FOLDER given'],
};

export const FONT: Flags = {
  font: ['FILE', 'a font for characters that DejaVu Sans lacks; may be repeated'],
};

export const flagsOfSettings = (names: readonly SettingName[]): Flags =>
  Object.fromEntries(
    names.map((name) => [
      attributeOf(name),
      [typeof DEFAULTS[name] === 'boolean' ? '' : 'VALUE', ''],
    ]),
  );
