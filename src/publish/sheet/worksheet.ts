import { describeFigure } from '../../draw/describe.js';
import { figureOf } from '../../draw/figure.js';
import { FIGURE_PHRASES, sentences, translator } from '../../draw/phrases.js';
import { escaped, tag } from '../../draw/svg-markup.js';
import { Game } from '../../engine/game.js';
import type { Move } from '../../engine/move.js';
import { colorsToPlace, placedBits, type Position } from '../../engine/position.js';
import type { Rules } from '../../engine/rules.js';
import { cutOut, paperBoard } from './paper.js';

export interface SheetPuzzle {
  readonly title: string;
  readonly text: string;
  /** It lists all four hands, which are the task. */
  readonly position: Position;
  readonly solution: readonly Move[];
}

export interface Sheet {
  readonly title: string;
  readonly rules: Rules;
  readonly puzzles: readonly SheetPuzzle[];
}

/** The default comes first. */
export const PAPERS = ['a4', 'letter'] as const;

/** In millimetres. With margins of 12, this width fits both papers. */
const PAGE_WIDTH = 186;
const LARGEST_SQUARE = 8;
const ANSWER_WIDTH = 57;
const LARGEST_ANSWER_SQUARE = 5.5;

const TASK =
  'Cut out a puzzle’s pieces, and place them all on its empty squares. You may turn and flip them. ' +
  'Pieces with the same symbol never share a side, and each one that you place must meet one of ' +
  'them corner to corner. Grey squares are taken. Blue has circles, yellow triangles, red ' +
  'diamonds and green crosses.';
const FIRST_PIECE = 'If a symbol is not yet on the board, its first piece covers a ring.';

const STYLE = `
body { width: ${PAGE_WIDTH}mm; margin: 0 auto; font: 10pt/1.35 system-ui, sans-serif; color: #000; background: #fff; overflow-wrap: anywhere }
h1 { margin: 0 0 1mm; font-size: 16pt }
h2, h3 { margin: 0 0 1mm; font-size: 11pt }
p { margin: 0 0 2mm }
.puzzle { display: flow-root; margin-top: 4mm; break-inside: avoid }
.board { float: left; margin-right: 4mm }
.puzzle svg { vertical-align: top }
figure { display: inline-block; margin: 0 2mm 1mm 0; font-size: 7pt; line-height: 1.1; text-align: center; vertical-align: top }
.answers { break-before: page }
.answers > h2 { font-size: 16pt }
.answer { display: inline-block; width: ${ANSWER_WIDTH}mm; margin: 2mm 5mm 2mm 0; vertical-align: top; break-inside: avoid }
@media screen { body { padding: 12mm } .answers { margin-top: 20mm } }
`;

const words = translator(FIGURE_PHRASES, 'en');

const heading = ({ title }: SheetPuzzle, index: number): string =>
  escaped(`${index + 1}. ${title}`.replace(/\. $/, ''));

function puzzleSection(puzzle: SheetPuzzle, index: number, rules: Rules): string {
  const { position, text } = puzzle;
  // The coordinates take most of a square.
  const square = Math.min(
    LARGEST_SQUARE,
    (PAGE_WIDTH - 4) / (Math.max(position.width, position.height) + 1.1),
  );
  const label = describeFigure(words, figureOf(Game.start({ ...rules, position })));
  const pieces = colorsToPlace(position).flatMap((color) =>
    position
      .hand(color)
      .map((piece) =>
        tag('figure', {}, cutOut(color, piece, square), tag('figcaption', {}, piece)),
      ),
  );
  return tag(
    'section',
    { class: 'puzzle' },
    tag('h2', { dir: 'auto' }, heading(puzzle, index)),
    text && tag('p', { dir: 'auto' }, escaped(text)),
    tag('div', { class: 'board' }, paperBoard({ position, rules, label }, square)),
    tag('div', { class: 'pieces' }, ...pieces),
  );
}

function answerSection(puzzle: SheetPuzzle, index: number, rules: Rules): string {
  const { position, solution } = puzzle;
  const square = Math.min(LARGEST_ANSWER_SQUARE, ANSWER_WIDTH / (position.width + 0.2));
  const label = solution
    .map(({ color, piece, squares }) => `${color} ${piece} on ${squares.join(' ')}`)
    .join('; ');
  return tag(
    'section',
    { class: 'answer' },
    tag('h3', { dir: 'auto' }, heading(puzzle, index)),
    paperBoard({ position, rules, label, solution }, square),
  );
}

/** A whole page to print: the puzzles with their pieces to cut out, and then the answers. */
export function worksheet(
  { title, rules, puzzles }: Sheet,
  paper: (typeof PAPERS)[number],
): string {
  const hasFirstPiece = puzzles.some(({ position }) =>
    colorsToPlace(position).some((color) => !placedBits(position, color)),
  );
  return [
    '<!doctype html>',
    '<html lang="en">',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=800">',
    tag('title', {}, escaped(title)),
    tag('style', {}, `@page { size: ${paper}; margin: 12mm }`, STYLE),
    tag('h1', { dir: 'auto' }, escaped(title)),
    tag('p', {}, sentences(TASK, hasFirstPiece && FIRST_PIECE)),
    ...puzzles.map((puzzle, index) => puzzleSection(puzzle, index, rules)),
    tag(
      'section',
      { class: 'answers' },
      tag('h2', {}, 'Answers'),
      tag(
        'p',
        {},
        'The pieces to place are black, and numbered in an order in which they can be placed.',
      ),
      ...puzzles.map((puzzle, index) => answerSection(puzzle, index, rules)),
    ),
    '</html>\n',
  ].join('\n');
}
