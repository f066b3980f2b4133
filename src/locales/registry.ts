/**
 * What a table of strings is, and which tables speak for a language tag. The element, pictures,
 * worksheets, feeds and annotations all ask here. English is not here: each feature has its own.
 */
import type { Color } from '../engine/colors.js';
import { unlessThrown } from '../engine/errors.js';

/**
 * Text with `{placeholders}`, or one such text for each plural form of `{count}`. A list is joined as
 * the language does it, or by what follows a bar, as in `{pieces|, }`.
 */
export type Text = string | PluralForms;

/** `1` is for exactly one, because Russian counts 21 as `one`, and Japanese has only `other`. */
type PluralForms = { other: string } & { [Form in Intl.LDMLPluralRule | 1]?: string };

/** A part of a sentence that is a phrase of its own: its key, and its values. */
export type Clause<Key = string> = Values<Key> & { readonly key: Key };

type Value<Key = string> = string | number | Clause<Key> | readonly (string | Clause<Key>)[];

/** The values that a language may have to inflect. A text gets their names from its table. */
export interface Facts {
  readonly color: Color;
  readonly colors: readonly Color[];
  readonly difficulty: 'easy' | 'medium' | 'hard';
  readonly count: number;
}

/** What a phrase is about. */
export interface Values<Key = string> extends Partial<Facts> {
  readonly [name: string]: Value<Key> | undefined;
}

/** Words a text with the phrase's values, and with any others that are given. */
type Fill = (text: Text, values?: Values) => string;

/** A text, or a function for what a text cannot do, such as to put a colour in the genitive. */
export type Phrase = Text | ((values: Values & Facts, fill: Fill) => string);

export type PhraseTable = Readonly<Partial<Record<string, Phrase>>>;

/** Tables by lower-case language tag. */
export type Tables = Readonly<Partial<Record<string, PhraseTable>>>;

export interface FoundLanguage {
  /** The language of the tables. It is `en` unless there is one for the tag that was asked for. */
  readonly lang: string;
  /** Where a phrase is looked for before its English is taken, best first. */
  readonly tables: readonly PhraseTable[];
}

const added = new Map<string, PhraseTable>();

const hyphenated = (tag: string): string => tag.trim().replaceAll('_', '-');

/** Adds a language, or replaces strings of one. */
export function addStrings(language: string, strings: PhraseTable): void {
  const name = hyphenated(language).toLowerCase();
  added.set(name, { ...added.get(name), ...strings });
}

/** The tag in the form that `Intl` takes, unless it is empty or malformed. */
const canonical = (tag: string): string | undefined =>
  unlessThrown(() => Intl.getCanonicalLocales(hyphenated(tag))[0]);

/** The names under which a tag's tables may be, best first: `zh-hant-tw`, `zh-hant` and `zh`. */
const namesOf = (tag: string): string[] =>
  tag
    .toLowerCase()
    .split('-')
    .map((_, dropped, subtags) => subtags.slice(0, subtags.length - dropped).join('-'));

/**
 * A writer's strings go before the package's, whichever came first. The caller brings those of the
 * package, so that no page holds a translation that it does not use.
 */
export function findLanguage(
  tag: string,
  packaged: readonly Tables[],
  own?: PhraseTable | null,
): FoundLanguage {
  const lang = canonical(tag);
  const names = lang ? namesOf(lang) : [];
  const found = [
    own,
    ...names.map((name) => added.get(name)),
    ...names.flatMap((name) => packaged.map((tables) => tables[name])),
  ].filter((table) => !!table);
  const tables = [...found, added.get('en')].filter((table) => !!table);
  return { lang: lang && found.length ? lang : 'en', tables };
}
