import { LEVELS } from '../computer/choose.js';
import { parseOverlays } from '../draw/marks.js';
import { COLORS } from '../engine/colors.js';
import { oneOf, quote } from '../engine/errors.js';
import { readDate } from '../puzzle/daily.js';
import { DIFFICULTIES } from '../puzzle/grade.js';

/** Makes the typed value from a property's value or an attribute's text, or throws. */
type Reader<Value> = (given: unknown, name: string) => Value;

const text: Reader<string> = (given) => String(given ?? '');

const choice =
  <const Value>(allowed: readonly Value[]): Reader<Value> =>
  (given, name) =>
    oneOf(name, allowed, given === '' ? null : given);

/** On when present, unless its value is `false`, which is how frameworks write off. */
const toggle: Reader<boolean> = (given) => !/^\s*false\s*$/i.test(String(given ?? false));

const moveList: Reader<string> = (given) =>
  Array.isArray(given) ? given.join(' ') : String(given ?? '');

const READERS = {
  mode: choice(['play', 'puzzle', 'diagram', 'replay', 'lesson']),
  players: choice([4, 3, 2]),
  scoring: choice(['basic', 'advanced', 'none']),
  variant: choice(['classic', 'duo']),
  corners: choice(['any', 'fixed']),
  first: choice(COLORS),
  sharedTurn: choice(['rotate', 'trailing']),
  handsOff: toggle,
  allowUndo: toggle,
  names: (given) =>
    (Array.isArray(given) ? given : given ? String(given).split(',') : []).map((name) =>
      String(name ?? '').trim(),
    ),
  computer: (given, name) =>
    (text(given, name).match(/[^\s,;]+/g) ?? []).map((word) => oneOf(name, COLORS, word)),
  level: choice(LEVELS),
  position: text,
  moves: moveList,
  src: text,
  puzzle: (given, name) => (given ? oneOf(name, ['daily', 'random'] as const, given) : null),
  date: (given) => (given ? readDate(String(given)) : ''),
  difficulty: choice(DIFFICULTIES),
  series: text,
  seed: text,
  solution: moveList,
  step: (given, name) => {
    const word = text(given, name).trim().toLowerCase();
    if (/^(\d*|end)$/.test(word)) return word === 'end' ? word : Number(word);
    throw new RangeError(`${name} cannot be ${quote(given)}. Use a whole number, or end.`);
  },
  caption: text,
  crop: text,
  marks: text,
  trial: text,
  show: (given, name) => {
    parseOverlays(text(given, name));
    return text(given, name);
  },
  live: toggle,
  noCoordinates: toggle,
  storageKey: text,
} satisfies Record<string, Reader<unknown>>;

export type SettingName = keyof typeof READERS;
export type Settings = { readonly [Name in SettingName]: ReturnType<(typeof READERS)[Name]> };

/** Values as they were set, good or bad. */
export type Given = Partial<Record<SettingName, unknown>>;

export const SETTING_NAMES = Object.keys(READERS) as SettingName[];

export const attributeOf = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

export function readSetting(name: SettingName, given: Given): unknown {
  const value = READERS[name](given[name], attributeOf(name));
  return name === 'mode' && given.puzzle ? 'puzzle' : value;
}

/** Throws an error that names the first bad value and what is allowed. */
export const readSettings = (given: Given): Settings =>
  Object.fromEntries(SETTING_NAMES.map((name) => [name, readSetting(name, given)])) as Settings;

export const DEFAULTS = readSettings({});

/** These change how a game looks or who plays it. Changing any other starts a new one. */
const COSMETIC =
  /^(handsOff|allowUndo|names|computer|level|caption|crop|marks|trial|show|live|noCoordinates)$/;

export const startingSettings = (settings: Settings): unknown[] =>
  SETTING_NAMES.filter((name) => !COSMETIC.test(name)).map((name) => settings[name]);
