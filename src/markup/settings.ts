import { LEVELS } from '../computer/levels.js';
import { cleanNotation } from '../engine/clean.js';
import { type Color, COLORS } from '../engine/colors.js';
import { listOf, oneOf, quote } from '../engine/errors.js';
import { type MoveList, splitMoves } from '../engine/move.js';
import { VARIANT_NAMES } from '../engine/variants.js';
import { readDate } from '../puzzle/dates.js';
import { DIFFICULTIES, INTERVALS, KIND_CHOICES } from '../puzzle/kinds.js';
import { isSgf } from '../sgf/file.js';

/** Makes the typed value from a property's value or an attribute's text, or throws. */
type SettingReader<Value> = (given: unknown, name: string) => Value;

/** Vue sets a property that it has no value for to `''` or `0`, whichever suits its type. */
const isUnset = (given: unknown): boolean => given == null || given === '' || given === 0;

const text: SettingReader<string> = (given) => String(given ?? '');

const date: SettingReader<string> = (given, name) => (given ? readDate(String(given), name) : '');

const choice =
  <const Value>(allowed: readonly Value[]): SettingReader<Value> =>
  (given, name) =>
    oneOf(name, allowed, isUnset(given) ? null : given);

const wordsOf =
  <const Value>(allowed: readonly Value[]): SettingReader<Value[]> =>
  (given, name) =>
    listOf(name, allowed, text(given, name));

/** On when present, unless its value is `false`, which is how frameworks write off. */
export const isOn = (given: unknown): boolean =>
  !/^\s*false\s*$/i.test(cleanNotation(String(given ?? false)));

/** A `Move` keeps its colour, which a puzzle's solution needs. */
const moveList: SettingReader<string> = (given) =>
  typeof given === 'string' ? given : splitMoves(given as MoveList).join(' ');

const names: SettingReader<string[]> = (given) =>
  (Array.isArray(given) ? given : given ? String(given).split(',') : []).map((name) =>
    String(name ?? '').trim(),
  );

export function readStep(given: unknown): number | 'end' {
  const word = cleanNotation(String(given ?? ''))
    .trim()
    .toLowerCase();
  if (/^(\d*|end)$/.test(word)) return word === 'end' ? word : Number(word);
  throw new RangeError(`step cannot be ${quote(given)}. Use a whole number, or end.`);
}

const gameNumber: SettingReader<number> = (given, name) => {
  const word = isUnset(given) ? '1' : cleanNotation(String(given)).trim();
  if (/^0*[1-9]\d*$/.test(word)) return Number(word);
  throw new RangeError(`${name} cannot be ${quote(given)}. Use a whole number from 1.`);
};

export const stepNumber = (step: number | 'end'): number => (step === 'end' ? Infinity : step);

/** The controls that a writer may leave out. */
export const CONTROLS = [
  'undo',
  'restart',
  'suggest',
  'opponent',
  'resign',
  'skip',
  'review',
  'hint',
  'give-up',
  'pencil',
  'explain',
  'statistics',
  'share',
  'day',
  'difficulty',
  'aids',
  'download',
  'fullscreen',
  'steps',
  'autoplay',
  'scrubber',
  'moves',
  'play-on',
] as const;

export type Control = (typeof CONTROLS)[number];

/** Null means all of them, and so does a bare attribute, as on a `<video>`. */
const controls: SettingReader<Control[] | null> = (given, name) => {
  const listed = wordsOf([...CONTROLS, 'none'])(given, name);
  const isAll = !listed.length && !Array.isArray(given);
  return isAll ? null : listed.filter((word) => word !== 'none');
};

/** Null means that everyone sits at this board, and no colours that nobody does. */
const seat: SettingReader<Color[] | null> = (given, name) => {
  const listed = wordsOf([...COLORS, 'none'])(given, name);
  return listed.length || Array.isArray(given) ? listed.filter((word) => word !== 'none') : null;
};

/** A path is on the page's own host. */
const server: SettingReader<string> = (given, name) => {
  const url = text(given, name).trim();
  if (/^((wss?|https?):\/\/[\w[][^\s#]*|\/[^\s#]*)?$/i.test(url)) return url;
  throw new RangeError(`${name} cannot be ${quote(url)}. Use a URL that begins with wss://.`);
};

/** These say which game it is. Changing one starts another. */
const START = {
  mode: choice(['play', 'puzzle', 'diagram', 'replay', 'lesson']),
  players: choice([4, 3, 2]),
  scoring: choice(['basic', 'advanced', 'none']),
  variant: choice(VARIANT_NAMES),
  corners: choice(['any', 'fixed']),
  first: choice(COLORS),
  sharedTurn: choice(['rotate', 'trailing']),
  position: text,
  moves: moveList,
  src: text,
  gameNumber,
  puzzle: (given, name) => (given ? oneOf(name, ['daily', 'random'] as const, given) : null),
  date,
  startDate: date,
  every: choice(INTERVALS),
  difficulty: choice(DIFFICULTIES),
  kind: choice(KIND_CHOICES),
  series: text,
  seed: text,
  solution: moveList,
  done: text,
  wrong: text,
  storageKey: text,
} satisfies Record<string, SettingReader<unknown>>;

/** These say how it looks and who plays it, and may change while it goes on. */
const PRESENTATION = {
  handsOff: isOn,
  allowUndo: isOn,
  names,
  computer: wordsOf(COLORS),
  seat,
  server,
  level: choice(LEVELS),
  caption: text,
  crop: text,
  marks: text,
  trial: text,
  show: text,
  live: isOn,
  praise: text,
  retry: text,
  noCoordinates: isOn,
  orientation: (given, name) => (isUnset(given) ? null : oneOf(name, COLORS, given)),
  sound: isOn,
  controls,
  step: readStep,
  autoplay: isOn,
  loop: isOn,
} satisfies Record<string, SettingReader<unknown>>;

const READERS = { ...START, ...PRESENTATION };

export type SettingName = keyof typeof READERS;

/** A board's attributes, read and with their defaults filled in. */
export type Settings = { readonly [Name in SettingName]: ReturnType<(typeof READERS)[Name]> } & {
  /** The ones that the writer gave a value, even if it is the default. */
  readonly stated: readonly SettingName[];
};

/** Values as they were set, good or bad. */
export type Given = Partial<Record<SettingName, unknown>>;

export const SETTING_NAMES = Object.keys(READERS) as SettingName[];

export const attributeOf = (name: string): string => name.replace(/[A-Z]/g, '-$&').toLowerCase();

/** `puzzle` implies its mode, and `done` that a diagram is live. */
const isImplied = (name: SettingName, given: Given): boolean =>
  name === 'mode' || (name === 'live' && !!given.done);

const MAX_LENGTH = 100_000;

/** These hold a whole text, or may as a `data:` URL, and the text's format sets their limit. */
const WHOLE_TEXTS: readonly SettingName[] = ['position', 'src'];

function readSetting(name: SettingName, given: Given): unknown {
  const { length } = typeof given[name] === 'string' ? given[name] : '';
  if (length > MAX_LENGTH && !WHOLE_TEXTS.includes(name)) {
    throw new RangeError(
      `${attributeOf(name)} has at most ${MAX_LENGTH} characters, not ${length}.`,
    );
  }
  const value = READERS[name](given[name], attributeOf(name));
  if (name === 'live' && given.done) return true;
  return name === 'mode' && given.puzzle ? 'puzzle' : value;
}

/** What a property gives back: the typed value, or the default in place of a bad one. */
export function propertyValue(name: SettingName, given: Given): unknown {
  const value = given[name];
  if (READERS[name] === moveList && Array.isArray(value)) return value.join(' ');
  try {
    return readSetting(name, given);
  } catch {
    return DEFAULTS[name];
  }
}

export const DEFAULTS = Object.fromEntries([
  ...SETTING_NAMES.map((name) => [name, readSetting(name, {})]),
  ['stated', []],
]) as Settings;

/** Throws an error that names the first bad value and what is allowed. */
export function readSettings(given: Given): Settings {
  const present = SETTING_NAMES.filter((name) => given[name] != null || isImplied(name, given));
  const values = Object.fromEntries(present.map((name) => [name, readSetting(name, given)]));
  // Step 0 is a diagram's start, where no step at all is its end. A bare `controls` gets a note.
  const isStated = (name: SettingName) =>
    !isUnset(given[name]) ||
    (name === 'step' && given.step === 0) ||
    (name === 'controls' && given.controls === '');
  return { ...DEFAULTS, ...values, stated: present.filter(isStated) };
}

/** A setting's attribute. `data-NAME` gets past minifiers, and wins over a `NAME` with no value. */
export function attributeValue(
  name: SettingName,
  valueOf: (attribute: string) => unknown,
): unknown {
  const [plain, prefixed] = ['', 'data-'].map((prefix) => valueOf(prefix + attributeOf(name)));
  return plain == null || plain === '' ? (prefixed ?? plain) : plain;
}

/** The same as `readSettings`, from attributes under their own names. */
export const settingsOf = (attributes: Readonly<Record<string, unknown>>): Settings =>
  readSettings(
    Object.fromEntries(
      SETTING_NAMES.map((name) => [name, attributeValue(name, (each) => attributes[each])]),
    ),
  );

/** A record brings its own scoring, which even the default replaces if it is stated. */
export const statedScoring = ({ stated, scoring }: Settings) =>
  stated.includes('scoring') ? scoring : undefined;

/** Whether two settings describe the same game from a text, however they present it. */
export function haveSameStart(one: Settings, other: Settings, text: string): boolean {
  if (statedScoring(one) !== statedScoring(other) && isSgf(text)) return false;
  return (Object.keys(START) as SettingName[]).every((name) => one[name] === other[name]);
}
