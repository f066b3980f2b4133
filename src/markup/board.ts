/** What every mode's reading of a board has in common. */
import type { Game } from '../engine/game.js';
import type { Work } from '../engine/slices.js';
import type { Source } from './content.js';
import { attributeOf, DEFAULTS, type SettingName, type Settings } from './settings.js';

/** A board as its attributes and text describe it, before any reader has touched it. */
export interface Described {
  /** The game that it opens on. Absent if that depends on the day, the reader or a generator. */
  readonly game?: Game;
  /** Where it opens, as `goTo` counts. Absent if it has no steps. */
  readonly step?: number;
  /** The `caption`, or else the title that its text gives. */
  readonly caption: string;
  readonly names: Settings['names'];
  /** What the writer should know about a board that is shown all the same. */
  readonly notes: readonly string[];
}

/** Describes a board under any settings that have the start which was read. */
export type Describe<Board> = (settings: Settings) => Board;

/**
 * One mode's reading. The start is read once, and a long text takes a while. What it gives is quick,
 * and runs again whenever an attribute such as `marks` changes. Both refuse a board by throwing an
 * error for the writer.
 */
export type Reader<Board> = (source: Source, settings: Settings) => Work<Describe<Board>>;

/** A writer who sets one of these expects to see something, which only some boards can do. */
const OPTIONAL: readonly SettingName[] = [
  'computer',
  'seat',
  'server',
  'date',
  'kind',
  'startDate',
  'every',
  'solution',
  'step',
  'autoplay',
  'loop',
  'crop',
  'marks',
  'trial',
  'live',
  'done',
];

const EXERCISE_WORDS = ['wrong', 'praise', 'retry'] as const;

const BARE_CONTROLS =
  'controls has no value, so every control is shown. If a minifier took its value, write it as ' +
  'data-controls. If you want every control, leave the attribute out.';

/** A note for each attribute that has no effect on a board which, of the optional ones, has `used`. */
export function notesOnUnused(settings: Settings, used: readonly SettingName[]): string[] {
  const unused = OPTIONAL.filter(
    (name) => String(settings[name]) !== String(DEFAULTS[name]) && !used.includes(name),
  );
  const exerciseWords = settings.done ? [] : EXERCISE_WORDS.filter((name) => settings[name]);
  const isBare = !settings.controls && settings.stated.includes('controls');
  return [
    ...(isBare ? [BARE_CONTROLS] : []),
    ...exerciseWords.map((name) => `${name} has no effect without done.`),
    ...unused.map((name) => `${attributeOf(name)} has no effect on this ${settings.mode} board.`),
  ];
}

/** The `names` attribute wins over a record's names. */
export const namesOf = ({ names }: Settings, record?: Pick<Described, 'names'>) =>
  names.length ? names : (record?.names ?? []);

/** Lessons and packs count from 1, and a number past the end means the last. */
export const numbered = <Item>(items: readonly Item[], step: number): Item =>
  items[Math.max(1, Math.min(step, items.length)) - 1];
