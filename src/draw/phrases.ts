import { REASONS } from '../engine/check.js';

/** Text with `{placeholders}`, or one such text for each plural form of `{count}`. */
export type Phrase = string | ({ other: string } & { [Form in Intl.LDMLPluralRule]?: string });

export type Values = Record<string, string | number | readonly string[]>;

/** Words a phrase. A list among the values is joined as the language does it. */
export type Translate<Key> = (key: Key, values?: Values) => string;

// These are slow to make, so all boards share them.
const plurals: Record<string, Intl.PluralRules> = {};
const lists: Record<string, Intl.ListFormat> = {};

export function translator<Key extends string>(
  table: Record<Key, Phrase>,
  language: string,
): Translate<Key> {
  return (key, values = {}) => {
    const phrase: Phrase = table[key];
    const text =
      typeof phrase === 'string'
        ? phrase
        : (phrase[
            (plurals[language] ??= new Intl.PluralRules(language)).select(Number(values.count))
          ] ?? phrase.other);
    if (!text.includes('{')) return text;
    return text.replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = values[name];
      return typeof value === 'object'
        ? (lists[language] ??= new Intl.ListFormat(language)).format(value)
        : String(value ?? '');
    });
  };
}

/** A table with the phrases of others in place of its own. The first to have one wins. */
export function withPhrases<Key extends string>(
  english: Record<Key, Phrase>,
  others: readonly Partial<Record<string, Phrase>>[],
): Record<Key, Phrase> {
  const given = others.flatMap((table) => Object.entries(table)).reverse();
  return { ...english, ...Object.fromEntries(given.filter(([, phrase]) => isPhrase(phrase))) };
}

/** A script can give anything at all, and what is no phrase stays English. */
const isPhrase = (value?: Phrase): boolean =>
  typeof value === 'string' || typeof value?.other === 'string';

export const capitalized = (text: string): string =>
  text.replace(/^./u, (first) => first.toUpperCase());

export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

export const COLOR_NAMES = { blue: 'blue', yellow: 'yellow', red: 'red', green: 'green' };

/** What a drawing says. The element's table of strings includes these. */
export const FIGURE_PHRASES = {
  ...COLOR_NAMES,

  legal: 'This placement is allowed.',
  ...REASONS,
  opens: { one: 'opens {count} corner', other: 'opens {count} corners' },
  blocks: 'blocks {count} of {color}’s',
  gains: 'It {effects}.',

  altBoard: 'Blokus board, {width} by {height}.',
  altPieces: '{color} has {pieces}.',
  altPiece: '{piece} on {squares}',
  altBlocked: 'Not part of the board: {squares}.',
  altTrial: '{color} tries {squares}.',
  highlight: 'Highlighted: {squares}.',
  label: '{text} marks {squares}.',
  arrow: 'An arrow goes from {from} to {to}.',
  corners: 'Open corners of {color}: {squares}.',
  forbidden: 'Forbidden to {color}: {squares}.',
  hands: '{color} holds {pieces}.',
  nothing: 'none',
} satisfies Record<string, Phrase>;

export type FigureWords = Translate<keyof typeof FIGURE_PHRASES>;
