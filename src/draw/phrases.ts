import { REASONS } from '../engine/check.js';
import type { Color } from '../engine/colors.js';
import type { CornerChanges } from '../engine/gains.js';
import type { Phrase, PhraseTable, Text, Values } from '../locales/registry.js';
import type { Trial } from './trial.js';

/** Words a phrase. */
export type Translate<Key> = (key: Key, values?: Values<Key>) => string;

// These are slow to make, so all boards share them.
const plurals: Record<string, Intl.PluralRules> = {};
const lists: Record<string, Intl.ListFormat> = {};

function formOf(text: Text, language: string, count?: number): string {
  if (typeof text === 'string') return text;
  const form = (plurals[language] ??= new Intl.PluralRules(language)).select(Number(count));
  return (count === 1 ? text[1] : undefined) ?? text[form] ?? text.other;
}

/** A script can give anything at all, and what is no phrase stays English. */
const isPhrase = (value?: Phrase): value is Phrase =>
  typeof value === 'string' || typeof value === 'function' || typeof value?.other === 'string';

const PLACEHOLDER = /\{(\w+)(?:\|([^}]*))?\}/g;

/** The values that are keys themselves, such as `blue` and `easy`. */
const NAMED = ['color', 'colors', 'difficulty'];

/** Takes each phrase from the first of the tables that has it, or else from the English. */
export function translator<Key extends string>(
  english: Record<Key, Phrase>,
  language: string,
  tables: readonly PhraseTable[] = [],
): Translate<Key> {
  function say(key: string, values: Values = {}): string {
    const translated = tables.map((table) => table[key]).find(isPhrase);
    const phrase = translated ?? (english as PhraseTable)[key] ?? key;
    const tongue = translated === undefined ? 'en' : language;
    if (typeof phrase !== 'function') return fill(phrase, tongue, values);
    // Which values a phrase is given is agreed between it and its caller, and the types do not know.
    const facts = values as Parameters<typeof phrase>[0];
    return String(phrase(facts, (text, more) => fill(text, tongue, { ...values, ...more })) ?? '');
  }

  function fill(text: Text, tongue: string, values: Values): string {
    return formOf(text, tongue, values.count).replace(
      PLACEHOLDER,
      (_, name: string, joint?: string) => {
        const parts = [values[name] ?? ''].flat().map((part) => {
          if (typeof part === 'object') return say(part.key, part);
          return NAMED.includes(name) ? say(String(part)) : String(part);
        });
        if (parts.length < 2 || joint !== undefined) return parts.join(joint);
        return (lists[tongue] ??= new Intl.ListFormat(tongue)).format(parts);
      },
    );
  }

  return say;
}

export const capitalized = (text: string): string =>
  text.replace(/^./u, (first) => first.toUpperCase());

/** Chinese and Japanese punctuation brings its own space. */
const spaceAfter = (text: string): string => (/(^|[。！？：）])$/.test(text) ? '' : ' ');

export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.reduce<string>((text, part) => (part ? text + spaceAfter(text) + part : text), '');

export const COLOR_NAMES = { blue: 'blue', yellow: 'yellow', red: 'red', green: 'green' };

export const DIFFICULTY_NAMES = { easy: 'easy', medium: 'medium', hard: 'hard' };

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

/** A sentence about a colour, which may well begin with the colour's name. */
export const about = <Key>(
  words: Translate<Key>,
  key: NoInfer<Key>,
  color: Color,
  values?: Values<NoInfer<Key>>,
): string => capitalized(words(key, { color, ...values }));

export function describeGains(words: FigureWords, { opened, taken }: CornerChanges): string {
  const blocks = taken.map(({ color, cells }) => ({
    key: 'blocks' as const,
    color,
    count: cells.length,
  }));
  return words('gains', { effects: [{ key: 'opens', count: opened.length }, ...blocks] });
}

export const describeTrial = (words: FigureWords, { color, refusal, gains }: Trial): string =>
  sentences(about(words, refusal?.reason ?? 'legal', color), gains && describeGains(words, gains));
