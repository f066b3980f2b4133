import { describeFigure } from '../../draw/alt-text.js';
import { showsBoard } from '../../draw/annotations.js';
import type { Figure } from '../../draw/figure.js';
import { panelsOf } from '../../draw/panels.js';
import { about, sentences } from '../../draw/phrases.js';
import { boxOf } from '../../draw/shapes.js';
import { escaped, startTag, tag } from '../../draw/svg-markup.js';
import type { Color } from '../../engine/colors.js';
import type { Move } from '../../engine/move.js';
import { placedBits } from '../../engine/position.js';
import type { PageWords, Wording } from '../words.js';
import { cutOut, paperBoard, paperPanel } from './paper.js';

/** A puzzle, or a step of a lesson. */
export interface SheetTask {
  readonly title: string;
  readonly text: string;
  readonly goal?: string;
  /** Its `faded` pieces are only in the way. */
  readonly figure: Figure;
  /** The hands to cut out, and the others, which are only shown. */
  readonly cutOut: readonly Color[];
  readonly shown?: readonly Color[];
  readonly solution: readonly Move[];
  /** What the answer says in words. */
  readonly answer?: string;
}

export interface Worksheet {
  readonly kind: 'puzzles' | 'exercises';
  readonly title: string;
  readonly tasks: readonly SheetTask[];
}

/** The default comes first. */
export const PAPERS = ['a4', 'letter'] as const;

/** In millimetres. With margins of 12, this width fits both papers. */
const PAGE_WIDTH = 186;
const LARGEST_SQUARE = 8;
const SHOWN_SQUARE = 4;
const ANSWER_WIDTH = 57;
const LARGEST_ANSWER_SQUARE = 5.5;

const INSTRUCTIONS = {
  puzzles: ['sheetPuzzles', 'sheetRules', 'sheetGrey', 'sheetSymbols'],
  exercises: ['sheetExercises', 'sheetRules', 'sheetSymbols'],
} as const;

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

const heading = ({ title }: SheetTask, index: number): string =>
  escaped(`${index + 1}. ${title}`.replace(/\. $/, ''));

const paragraph = (text = ''): string => text && tag('p', { dir: 'auto' }, escaped(text));

function taskSection(words: PageWords, task: SheetTask, index: number): string {
  const { figure, text, shown = [] } = task;
  const [, , width, height] = boxOf(figure.region);
  // The coordinates take most of a square.
  const largest = task.cutOut.length ? LARGEST_SQUARE : LARGEST_ANSWER_SQUARE;
  const square = Math.min(largest, (PAGE_WIDTH - 4) / (Math.max(width, height) + 1.1));
  const handOf = (color: Color, millimetres: number) =>
    figure.game.position
      .hand(color)
      .map((piece) =>
        tag(
          'figure',
          {},
          cutOut(color, piece, `${words(color)} ${piece}`, millimetres),
          tag('figcaption', {}, piece),
        ),
      );
  const pieces = task.cutOut.flatMap((color) => handOf(color, square));
  const held = shown.flatMap((color) => [
    paragraph(about(words, 'sheetHand', color)),
    ...handOf(color, SHOWN_SQUARE),
  ]);
  // Every hand is there already.
  const overlays = figure.overlays.filter(({ name }) => name !== 'hands');
  const panels = panelsOf(words, { ...figure, overlays }, []).map(paperPanel);
  const board = paperBoard({ figure, label: describeFigure(words, figure) }, square);
  return tag(
    'section',
    { class: 'puzzle' },
    tag('h2', { dir: 'auto' }, heading(task, index)),
    paragraph(text),
    task.goal ? tag('p', {}, tag('b', {}, escaped(task.goal))) : '',
    showsBoard(figure) || pieces.length ? tag('div', { class: 'board' }, board) : '',
    tag('div', { class: 'pieces' }, ...pieces),
    ...held,
    ...panels,
  );
}

function answerSection(words: PageWords, task: SheetTask, index: number): string {
  const { figure, solution, answer } = task;
  const square = Math.min(LARGEST_ANSWER_SQUARE, ANSWER_WIDTH / (figure.game.position.width + 0.2));
  const label = solution
    .map(({ color, piece, squares }) =>
      words('sheetMove', { color, piece, squares: squares.join(' ') }),
    )
    .join('; ');
  return tag(
    'section',
    { class: 'answer' },
    tag('h3', { dir: 'auto' }, heading(task, index)),
    solution.length ? paperBoard({ figure, label, solution }, square) : '',
    paragraph(answer),
  );
}

/** A whole page to print: the tasks with their pieces to cut out, and then the answers. */
export function worksheet(
  { kind, title, tasks }: Worksheet,
  paper: (typeof PAPERS)[number],
  { lang, words }: Wording,
): string {
  const hasFirstPiece = tasks.some(({ figure, cutOut }) =>
    cutOut.some((color) => !placedBits(figure.game.position, color)),
  );
  return [
    '<!doctype html>',
    startTag('html', { lang }),
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=800">',
    tag('title', {}, escaped(title)),
    tag('style', {}, `@page { size: ${paper}; margin: 12mm }`, STYLE),
    tag('h1', { dir: 'auto' }, escaped(title)),
    paragraph(
      sentences(
        ...INSTRUCTIONS[kind].map((key) => words(key)),
        hasFirstPiece && words('sheetFirstPiece'),
      ),
    ),
    ...tasks.map((task, index) => taskSection(words, task, index)),
    tag(
      'section',
      { class: 'answers' },
      tag('h2', {}, escaped(words('sheetAnswers'))),
      paragraph(sentences(words('sheetOrder'), kind === 'exercises' && words('sheetOtherAnswers'))),
      ...tasks.map((task, index) => answerSection(words, task, index)),
    ),
    '</html>\n',
  ].join('\n');
}
