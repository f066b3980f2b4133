/** What pictures, feeds and worksheets say. It imports nothing from Node, so a web page can too. */
import { STATIC_PHRASES } from '../draw/panels.js';
import { DIFFICULTY_NAMES, type Translate, translator } from '../draw/phrases.js';
import { FIGURES, PAGES } from '../locales/all.js';
import { findLanguage, type Phrase } from '../locales/registry.js';
import type { Settings } from '../markup/settings.js';

export const PAGE_PHRASES = {
  unknownPuzzle: 'The Blokus puzzle appears here in a browser that runs JavaScript.',
  unknownBoard: 'The Blokus board appears here in a browser that runs JavaScript.',
  puzzles: 'Blokus puzzles',
  datedPuzzle: 'Blokus puzzle of {date}',
  namedPuzzle: '{title}, {date}',
  placeAll:
    'Place all the pieces. Each must touch its own colour at a corner, and never along a side.',
  solveIt: 'Solve it on the board',
  lastAnswer: 'The answer to “{title}”',

  exercises: 'Blokus exercises',
  sheetDay: '{date} ({difficulty})',
  sheetWeek: 'Week of {date} ({difficulty})',
  sheetPuzzles: 'Cut out a puzzle’s pieces, and place them all on its empty squares.',
  sheetExercises: 'Cut out an exercise’s pieces, and try them on its board.',
  sheetRules:
    'You may turn and flip them. Pieces with the same symbol never share a side, and each one that you place must meet one of them corner to corner.',
  sheetGrey: 'Grey squares are taken.',
  sheetSymbols: 'Blue has circles, yellow triangles, red diamonds and green crosses.',
  sheetFirstPiece: 'If a symbol is not yet on the board, its first piece covers a ring.',
  sheetHand: '{color} holds:',
  sheetAnswers: 'Answers',
  sheetOrder:
    'The pieces to place are black, and numbered in an order in which they can be placed.',
  sheetOtherAnswers: 'An exercise may have other answers too.',
  sheetMove: '{color} {piece} on {squares}',
  sheetAlsoRight: 'Also right: {moves}.',
  taskPlace: { one: 'Place {count} piece.', other: 'Place {count} pieces.' },
  taskCover: 'Cover {squares}.',
  taskTouch: 'Place a piece along a side of {color}.',
  taskOpens: {
    one: 'Open at least {count} corner with one piece.',
    other: 'Open at least {count} corners with one piece.',
  },
  taskBlocks: 'Cover at least {count} of your opponents’ corners with one piece.',
  taskAll: 'Place every piece.',
  taskAllWithLast: 'Place every piece, with {piece} last.',
  taskMove: 'Find the move for {color}.',
  taskBest: 'Find the best move for {color}.',
  taskWin: 'Find a move with which {color} wins.',
  taskChoose: 'Choose one: {choices}.',
} satisfies Record<string, Phrase>;

const ENGLISH = { ...STATIC_PHRASES, ...DIFFICULTY_NAMES, ...PAGE_PHRASES };

export type PageWords = Translate<keyof typeof ENGLISH>;

export interface Wording {
  /** The language that the words are in, which may not be the one that was asked for. */
  readonly lang: string;
  readonly words: PageWords;
}

/** Every language of the package must have every phrase. */
type Complete<English> = Record<string, Record<keyof English, Phrase>>;

const PACKAGED = [
  FIGURES satisfies Complete<typeof STATIC_PHRASES & typeof DIFFICULTY_NAMES>,
  PAGES satisfies Complete<typeof PAGE_PHRASES>,
];

export function wordingFor(tag = ''): Wording {
  const { lang, tables } = findLanguage(tag, PACKAGED);
  return { lang, words: translator(ENGLISH, lang, tables) };
}

export const longDate = (
  date: string,
  { lang }: Wording,
  dateStyle: 'long' | 'full' = 'long',
): string =>
  new Date(date).toLocaleDateString(lang === 'en' ? 'en-GB' : lang, { dateStyle, timeZone: 'UTC' });

/** "a1, b2 or c3". */
export const anyOf = (choices: readonly string[], { lang }: Wording): string =>
  new Intl.ListFormat(lang, { type: 'disjunction' }).format(choices);

/** A board's `caption` is the title of its daily puzzles. */
export const dailyTitle = (wording: Wording, { caption }: Settings, date: string): string =>
  wording.words(caption ? 'namedPuzzle' : 'datedPuzzle', {
    title: caption,
    date: longDate(date, wording),
  });
