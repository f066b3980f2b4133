import {
  type Bounds,
  boundsOf,
  type Cell,
  cellAt,
  cellOf,
  cellsIn,
  isWithin,
} from '../engine/cells.js';
import { cleanNotation } from '../engine/clean.js';
import { type Color, COLORS, isColor } from '../engine/colors.js';
import { oneOf, quote } from '../engine/errors.js';
import { type Piece, pieceNamed } from '../engine/pieces.js';
import type { Position } from '../engine/position.js';
import { outline } from './pieces.js';
import { centerOf, circle, type Shape, spell, stamp } from './shapes.js';

/** Highlighted squares, a label on one square, or an arrow from the first square to the second. */
export interface Mark {
  readonly kind: 'highlight' | 'label' | 'arrow';
  readonly cells: readonly Cell[];
  readonly color?: Color;
  readonly text?: string;
}

const MAX_LENGTH = 5000;
const MARK = /^(?:([a-z]+):)?([a-z]\d+)(?:([->])([a-z]\d+)|=(.{1,3}))?$/iu;

function limited(name: string, text: string): string {
  if (text.length <= MAX_LENGTH) return text;
  throw new RangeError(`${name} has over ${MAX_LENGTH} characters.`);
}

/** Splits a list as people type it, undoing what blog editors do to dashes and arrows. */
function wordsOf(name: string, text: string): string[] {
  const plain = cleanNotation(limited(name, text)).replace(/-+>|→/g, '>').replace(/\s+/g, ' ');
  return plain.replace(/ ?([-:=>]) ?/g, '$1').match(/[^ ,;]+/g) ?? [];
}

/** The same, but a label's text is the writer's own, and stays as it is. */
function markWordsOf(text: string): string[] {
  const unquoted = limited('marks', text).replace(/^[“„‘](.*)[”“’]$/s, '$1');
  const words: string[] = [];
  unquoted.split(/=\s*([^\s,;]+)/).forEach((part, index) => {
    if (index % 2 === 0) words.push(...wordsOf('marks', part));
    else words.push(`${words.pop() ?? ''}=${part.replaceAll('\u200b', '')}`);
  });
  return words;
}

export const wholeBoard = ({ width, height }: Position): Bounds =>
  boundsOf([0, cellAt(width - 1, height - 1)]);

export function cellOn(position: Position, name: string, square: string): Cell {
  const cell = cellOf(square.toLowerCase());
  const { width, height } = position;
  if (isWithin(wholeBoard(position), cell)) return cell;
  throw new RangeError(`${name}: ${quote(square)} is off the ${width}×${height} board.`);
}

export const cellsWithin = ({ left, right, bottom, top }: Bounds): Cell[] =>
  cellsIn(right - left + 1, top - bottom + 1).map((cell) => cell + cellAt(left, bottom));

/** Reads `c3`, `c3-e5`, `c3=A` and `c3>e5`. Each may begin with a colour, as in `red:c3`. */
export function parseMarks(text: string, position: Position): Mark[] {
  return markWordsOf(text).map((word) => {
    const [, name, from, joint, to = from, label] = MARK.exec(word) ?? [];
    const color = name?.toLowerCase();
    if (!from || (color && !isColor(color))) {
      throw new RangeError(`marks: ${quote(word)} is no mark. Use c3, c3-e5, c3=A, c3>e5, red:c3.`);
    }
    const ends = [from, to].map((square) => cellOn(position, 'marks', square));
    const kind = label ? 'label' : joint === '>' && ends[0] !== ends[1] ? 'arrow' : 'highlight';
    const cells = kind === 'arrow' ? ends : cellsWithin(boundsOf(ends));
    return { kind, cells, color: color as Color | undefined, text: label };
  });
}

/** Reads two opposite corners, as in `a1-f6`. No text is the whole board. */
export function parseCrop(text: string, position: Position): Bounds {
  const squares = wordsOf('crop', text).flatMap((word) => word.split(/[-:]/));
  if (!squares.length) return wholeBoard(position);
  if (squares.length !== 2 || !squares.every((square) => /^[a-z]\d+$/i.test(square))) {
    throw new RangeError(`crop cannot be ${quote(text)}. Name two corners, as in a1-f6.`);
  }
  return boundsOf(squares.map((square) => cellOn(position, 'crop', square)));
}

const OVERLAYS = [
  'corners',
  'forbidden',
  'gains',
  'numbers',
  'hands',
  'pass',
  'scores',
  'pieces',
  'turns',
  'flips',
  'board',
] as const;

/** Something that the engine works out and adds to a drawing. */
export interface Overlay {
  readonly name: (typeof OVERLAYS)[number];
  /** Whose corners, forbidden squares, hand or pieces. By default, those of the colour to move. */
  readonly color?: Color;
  /** One of a chosen few `pieces`. */
  readonly piece?: Piece;
}

/** Reads overlay and piece names. Each may name a colour, as in `red:corners` or `corners:red`. */
export function parseOverlays(text: string): Overlay[] {
  return wordsOf('show', text.toLowerCase()).map((word) => {
    const parts = word.split(':');
    const color = COLORS.find((each) => parts.includes(each));
    const name = parts.filter((part) => part !== color).join(':');
    const piece = pieceNamed(name.replace(/^pieces:/, ''));
    return piece
      ? { name: 'pieces', color, piece }
      : { name: oneOf('show', OVERLAYS, name), color };
  });
}

export function drawMark({ kind, cells, color, text = '' }: Mark): Shape[] {
  const [from, to] = cells.map(centerOf);
  const part = `mark ${kind}`;
  if (kind === 'highlight') {
    const [path, paint] = [outline(cells, 0.08), color ?? ('mark' as const)];
    return [
      { path, fill: paint, opacity: 0.25, part },
      { path, stroke: paint, size: 0.1, part },
    ];
  }
  if (kind === 'label') {
    return [
      {
        path: stamp(circle(0.39), [from]),
        fill: 'light',
        stroke: color ?? 'dark',
        size: 0.06,
        part,
      },
      { text, at: from, fill: 'dark', size: [0.56, 0.46, 0.34][[...text].length - 1] },
    ];
  }
  const angle = Math.atan2(from[1] - to[1], from[0] - to[0]);
  const barb = (turn: number) =>
    spell([to[0] + 0.42 * Math.cos(angle + turn), to[1] + 0.42 * Math.sin(angle + turn)]);
  const path = `M${spell(from)}L${spell(to)}M${barb(0.55)}L${spell(to)}L${barb(-0.55)}`;
  return [
    { path, stroke: 'light', size: 0.24, opacity: 0.85 },
    { path, stroke: color ?? 'mark', size: 0.13, part },
  ];
}
