import { boundsOf, type Cell, cellAt, columnOf, CORNER_STEPS, rowOf, SIDE_STEPS } from './cells.js';

/** Each piece as it lies in the hand, top row first. */
const PICTURES = {
  I1: '#',
  I2: '##',
  I3: '###',
  V3: '#/##',
  I4: '####',
  L4: '#/###',
  O4: '##/##',
  T4: '###/.#',
  Z4: '##/.##',
  F5: '.##/##/.#',
  I5: '#####',
  L5: '#/####',
  N5: '##/.###',
  P5: '##/###',
  T5: '###/.#/.#',
  U5: '#.#/###',
  V5: '#/#/###',
  W5: '#/##/.##',
  X5: '.#/###/.#',
  Y5: '.#/####',
  Z5: '##/.#/.##',
};

export type Piece = keyof typeof PICTURES;

/** From the smallest to the largest. */
export const PIECES = Object.freeze(Object.keys(PICTURES)) as readonly Piece[];

export const sizeOf = (piece: Piece): number => Number(piece[1]);

/** Reads a piece's name, or Pentobi's short name for it, in either case. */
export function pieceNamed(word: string): Piece | undefined {
  const name = word.toUpperCase();
  if (/^[12]$/.test(name)) return `I${name}` as Piece;
  const matches = PIECES.filter((piece) => piece === name || piece[0] === name);
  return matches.length === 1 ? matches[0] : undefined;
}

/** A set of pieces, with one bit for each index in `PIECES`. */
export type Hand = number;

export const FULL_HAND: Hand = (1 << PIECES.length) - 1;

export const handOf = (pieces: readonly Piece[]): Hand =>
  pieces.reduce((hand, piece) => hand | (1 << PIECES.indexOf(piece)), 0);

export const piecesIn = (hand: Hand): Piece[] => PIECES.filter((_, index) => (hand >> index) & 1);

/** One of the 91 ways in which the pieces can lie. */
export interface PieceShape {
  /** Its index in `SHAPES`. */
  readonly id: number;
  readonly piece: Piece;
  /** The hand that holds only its piece. */
  readonly bit: Hand;
  /** Ascending, pushed against a1. */
  readonly cells: readonly Cell[];
  readonly width: number;
  readonly height: number;
}

/**
 * A number for a pattern that fits a 5×5 frame, with a bit for each square of the frame. It is 0 for
 * one that names a square twice.
 */
function patternOf(cells: readonly Cell[], origin: Cell = 0): number {
  let pattern = 0;
  for (const cell of cells) {
    const bit = 1 << (rowOf(cell - origin) * 5 + columnOf(cell - origin));
    if (pattern & bit) return 0;
    pattern |= bit;
  }
  return pattern;
}

/** Turns a cell clockwise within a shape of the given width. */
export const turnedCell = (cell: Cell, width: number): Cell =>
  cellAt(rowOf(cell), width - 1 - columnOf(cell));

/** Mirrors a cell from left to right within a shape of the given width. */
export const flippedCell = (cell: Cell, width: number): Cell =>
  cellAt(width - 1 - columnOf(cell), rowOf(cell));

const shapesByPattern = new Map<number, PieceShape>();

function addShapes(piece: Piece, cells: Cell[], width: number, height: number): void {
  const pattern = patternOf(cells);
  if (shapesByPattern.has(pattern)) return;
  cells.sort((a, b) => a - b);
  const id = shapesByPattern.size;
  shapesByPattern.set(pattern, { id, piece, bit: handOf([piece]), cells, width, height });
  const turned = cells.map((cell) => turnedCell(cell, width));
  const flipped = cells.map((cell) => flippedCell(cell, width));
  addShapes(piece, turned, height, width);
  addShapes(piece, flipped, width, height);
}

for (const piece of PIECES) {
  const rows = PICTURES[piece].split('/').reverse();
  const cells = rows.flatMap((text, row) =>
    [...text].flatMap((letter, column) => (letter === '#' ? cellAt(column, row) : [])),
  );
  addShapes(piece, cells, boundsOf(cells).right + 1, rows.length);
}

/** Grouped by piece, in the order of `PIECES`. */
export const SHAPES: readonly PieceShape[] = [...shapesByPattern.values()];

/** The shape that these cells form, wherever they lie, if they form one. */
export function shapeOf(cells: readonly Cell[]): PieceShape | undefined {
  const { left, right, bottom, top } = boundsOf(cells);
  const fitsFrame = right - left < 5 && top - bottom < 5;
  return fitsFrame ? shapesByPattern.get(patternOf(cells, cellAt(left, bottom))) : undefined;
}

/** The shape in which a piece lies in the hand. */
export const restingShape = (piece: Piece): PieceShape =>
  SHAPES[SHAPES.findIndex((shape) => shape.piece === piece)];

/** The cells that lie along a shape's sides, and those that meet it only at a corner. */
interface Neighbors {
  readonly sides: readonly Cell[];
  readonly corners: readonly Cell[];
}

const neighborsByShape: Neighbors[] = [];

/** Worked out on first use, because most pages never search. */
export const neighborsOf = (id: number): Neighbors =>
  (neighborsByShape[id] ??= findNeighbors(SHAPES[id].cells));

function findNeighbors(cells: readonly Cell[]): Neighbors {
  const around = (steps: number[], taken: readonly Cell[]) =>
    [...new Set(steps.flatMap((by) => cells.map((at) => at + by)))].filter(
      (cell) => !taken.includes(cell),
    );
  const sides = around(SIDE_STEPS, cells);
  return { sides, corners: around(CORNER_STEPS, [...cells, ...sides]) };
}
