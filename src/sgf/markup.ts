import {
  boundsOf,
  type Cell,
  cellAt,
  cellOf,
  cellsIn,
  columnOf,
  isSquare,
  rowOf,
  squareOf,
} from '../engine/cells.js';
import { cleanNotation } from '../engine/clean.js';
import type { Position } from '../engine/position.js';
import type { Properties } from './tree.js';

/** What a record says of a move. */
export type MoveMark = 'veryGood' | 'good' | 'interesting' | 'doubtful' | 'bad' | 'veryBad';

/** Each mark's property, its value, and the sign that follows the move in a list. */
export const MOVE_MARKS: Readonly<Record<MoveMark, { id: string; value: string; sign: string }>> = {
  veryBad: { id: 'BM', value: '2', sign: '??' },
  bad: { id: 'BM', value: '1', sign: '?' },
  veryGood: { id: 'TE', value: '2', sign: '!!' },
  good: { id: 'TE', value: '1', sign: '!' },
  doubtful: { id: 'DO', value: '', sign: '?!' },
  interesting: { id: 'IT', value: '', sign: '!?' },
};

export const MOVE_MARK_IDS = ['BM', 'TE', 'DO', 'IT'];

export const moveMarkIn = (properties: Properties): MoveMark | undefined =>
  (Object.keys(MOVE_MARKS) as MoveMark[]).find((mark) => {
    const { id, value } = MOVE_MARKS[mark];
    const given = properties.get(id)?.[0];
    return given !== undefined && (value !== '2' || given.trim() === '2');
  });

/** Something drawn on the board, in the form of a diagram's marks. */
export interface Markup {
  readonly kind: 'highlight' | 'label' | 'arrow';
  /** An arrow's are its start and its end. */
  readonly cells: readonly Cell[];
  readonly text?: string;
}

/** The properties that put a shape on squares. `SQ`, the square, is a highlight. */
const SYMBOLS = { TR: '▲', CR: '●', MA: '×' };

export const MARKUP_IDS = ['SQ', 'AR', 'LB', ...Object.keys(SYMBOLS)];

/** Of each property. It covers every square of the standard board. */
const MAX_MARKS = 400;
const MAX_LABEL_LENGTH = 3;

/** A node's `LB`, `TR`, `SQ`, `CR`, `MA` and `AR`. What names no square of the board is left out. */
export function markupIn(properties: Properties, { width, height }: Position): Markup[] {
  const valuesOf = (id: string) => properties.get(id)?.slice(0, MAX_MARKS) ?? [];
  const cellsNamed = (text: string): Cell[] => {
    const squares = cleanNotation(text.slice(0, 20)).toLowerCase().split(':');
    const cells = squares.map((square) => (isSquare(square.trim()) ? cellOf(square.trim()) : -1));
    const isInside = (cell: Cell) => cell >= 0 && columnOf(cell) < width && rowOf(cell) < height;
    return cells.length <= 2 && cells.every(isInside) ? cells : [];
  };
  /** Two squares stand for the rectangle between them. */
  const areasOf = (id: string) =>
    valuesOf(id)
      .map(cellsNamed)
      .filter((ends) => ends.length)
      .map(rectangle);

  const highlights = areasOf('SQ').map((cells): Markup => ({ kind: 'highlight', cells }));
  const arrows = valuesOf('AR')
    .map(cellsNamed)
    .filter(([from, to = from]) => from !== to)
    .map((cells): Markup => ({ kind: 'arrow', cells }));
  const labels = new Map<Cell, string>();
  for (const [id, symbol] of Object.entries(SYMBOLS)) {
    for (const cell of areasOf(id).flat()) labels.set(cell, symbol);
  }
  for (const value of valuesOf('LB')) {
    const [, square = '', text = ''] = /^([^:]*):\s*(.{0,20})/su.exec(value) ?? [];
    const label = [...text.trim()].slice(0, MAX_LABEL_LENGTH).join('');
    for (const cell of label ? cellsNamed(square) : []) labels.set(cell, label);
  }
  return [
    ...highlights,
    ...arrows,
    ...[...labels].map(([cell, text]): Markup => ({ kind: 'label', cells: [cell], text })),
  ];
}

function rectangle(corners: readonly Cell[]): Cell[] {
  const { left, right, bottom, top } = boundsOf(corners);
  return cellsIn(right - left + 1, top - bottom + 1).map((cell) => cell + cellAt(left, bottom));
}

/** The property that draws a mark, and its values. */
export function propertyOf({ kind, cells, text }: Markup): [string, string[]] {
  const squares = cells.map(squareOf);
  if (kind === 'highlight') return ['SQ', squares];
  return kind === 'arrow' ? ['AR', [squares.join(':')]] : ['LB', [`${squares[0]}:${text}`]];
}
