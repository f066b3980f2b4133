/** What the editor works on is one board's attributes. Their `mode` and text say what kind it is. */
import { type Attributes, SWITCHES } from '../embed/link.js';
import type { Game } from '../engine/game.js';
import { isPack } from '../markup/puzzle.js';
import { isOn, propertyValue, type Settings } from '../markup/settings.js';

/** `undefined` removes an attribute. */
export type Changes = Readonly<Record<string, string | undefined>>;

export function changed(value: Attributes, changes: Changes): Attributes {
  const entries = Object.entries({ ...value, ...changes });
  return Object.fromEntries(
    entries.filter((entry): entry is [string, string] => entry[1] !== undefined),
  );
}

/** The changes that remove these attributes. */
export const removing = (names: readonly string[]): Changes =>
  Object.fromEntries(names.map((name) => [name, undefined]));

export const only = <Value>(value: Readonly<Record<string, Value>>, names: readonly string[]) =>
  Object.fromEntries(Object.entries(value).filter(([name]) => names.includes(name)));

/** Every edit reads the text anew, so a game is known again by its rules and its position. */
export const keyOfGame = ({ rules, position }: Game): string => JSON.stringify(rules) + position;

export const isSame = (one: Attributes, other: Attributes): boolean =>
  Object.keys({ ...one, ...other }).every((name) => one[name] === other[name]);

export const RULE_ATTRIBUTES = ['variant', 'players', 'scoring', 'corners', 'first', 'shared-turn'];

const START = ['position', 'game-number', 'moves'];
const FIGURE = [...START, 'marks', 'crop', 'autoplay', 'loop'];
const OPPONENT = ['computer', 'level'];
const GENERATED = ['puzzle', 'kind', 'difficulty', 'series', 'start-date', 'every'];

/** The attributes that only some kinds take. Any other, such as `caption`, goes with them all. */
const TAKES = {
  game: [...FIGURE, ...OPPONENT],
  diagram: [...FIGURE, 'trial', 'live', 'done', 'wrong', 'praise', 'retry'],
  puzzle: [...START, 'solution'],
  pack: ['position', 'every'],
  lesson: ['position', ...OPPONENT],
  play: [...START, 'allow-undo', ...OPPONENT],
  daily: GENERATED,
};

export type KindName = keyof typeof TAKES;

export function kindOf({ mode: given, puzzle, position = '' }: Attributes): KindName {
  if (puzzle) return 'daily';
  const mode = propertyValue('mode', { mode: given }) as Settings['mode'];
  if (mode === 'puzzle' && isPack(position)) return 'pack';
  return mode === 'replay' ? 'game' : mode;
}

const PARTICULAR = new Set(Object.values(TAKES).flat());

/**
 * The attributes to publish, with `mode` first. A draft that has changed its kind still holds those
 * of the other, so that changing back loses nothing.
 */
export function published(draft: Attributes): Attributes {
  const takes = TAKES[kindOf(draft)];
  const entries = Object.entries({ mode: draft.puzzle ? 'puzzle' : 'play', ...draft });
  const isTaken = (name: string) => takes.includes(name) || !PARTICULAR.has(name);
  // A minifier would cut the value off, and so turn the switch on.
  const isOff = (name: string, value: string) => SWITCHES.includes(name) && !isOn(value);
  return Object.fromEntries(
    entries.filter(([name, value]) => isTaken(name) && !isOff(name, value)),
  );
}

/** The caption, or else the title of a pack, a record or a lesson's first chapter or step. */
export function titleIn({ caption, position = '' }: Attributes): string {
  const [, labelled, recorded] =
    /^\s*(?:pack|chapter|step)[ \t]*:(.*\S)|\bGN\[((?:\\.|[^\]\\])+)\]/im.exec(position) ?? [];
  return (caption || labelled || recorded?.replace(/\\(.)/g, '$1') || '').trim();
}

/** What a reader of text gives, or the error that it throws. */
export function attempt<Result>(read: () => Result): Result | Error {
  try {
    return read();
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}
