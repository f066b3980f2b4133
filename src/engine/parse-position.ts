import { type Cell, cellAt, MAX_SIZE, rowOf, SIDE_STEPS, squareOf } from './cells.js';
import { type Color, COLORS, isColor, LETTERS } from './colors.js';
import { PositionError, quote } from './errors.js';
import { Move, placementCovering } from './move.js';
import { type Hand, handOf, type Piece, pieceNamed, PIECES } from './pieces.js';
import { Position } from './position.js';

const MAX_LENGTH = 20_000;

interface Line {
  readonly number: number;
  readonly text: string;
}

/** Reads position text as people type it, or throws a `PositionError` that names line and cause. */
export function parsePosition(text: string): Position {
  const lines = linesOf(String(text));
  const rows = lines.filter((line) => !line.text.includes(':'));
  const grid = readGrid(rows.map((row) => ({ ...row, text: row.text.replace(/\s/g, '') })));

  const hands: Partial<Record<Color, Hand | 'all'>> = {};
  let turn: Color | undefined;
  for (const { number, text } of lines.filter((line) => line.text.includes(':'))) {
    const [label, value] = text.split(/:(.*)/, 2).map((part) => part.trim().toLowerCase());
    if (label === 'turn' ? turn : isColor(label) && label in hands) {
      throw new PositionError(`${quote(label)} is given twice.`, number);
    } else if (label === 'turn') {
      if (!isColor(value)) {
        throw new PositionError(
          `${quote(value)} is not a colour. Use ${COLORS.join(', ')}.`,
          number,
        );
      }
      turn = value;
    } else if (isColor(label)) {
      const placed = grid.pieces.filter((move) => move.color === label).map((move) => move.piece);
      hands[label] = readHand(value, placed, number);
    } else {
      throw new PositionError(
        `${quote(label)} is not a label. Use turn, ${COLORS.join(', ')}.`,
        number,
      );
    }
  }
  return new Position({ ...grid, hands, turn });
}

/** Lets a function take a position or its text. */
export const toPosition = (source: Position | string): Position =>
  source instanceof Position ? source : parsePosition(source);

function linesOf(text: string): Line[] {
  if (text.length > MAX_LENGTH) {
    throw new PositionError(`A position has at most ${MAX_LENGTH} characters, not ${text.length}.`);
  }
  // NFKC turns an editor's ellipsis and no-break spaces back into what was typed.
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .split(/\r\n|[\n\r/\u2028\u2029]/)
    .map((line, index) => ({ number: index + 1, text: line.trim() }))
    .filter((line) => line.text);
}

function readHand(text: string, placed: Piece[], line: number): Hand | 'all' {
  if (text === 'all') return text;
  if (text === 'none') return 0;
  const pieces: Piece[] = [];
  for (const word of text.toUpperCase().match(/[^\s,;]+/g) ?? ['']) {
    const piece = pieceNamed(word);
    if (!piece) {
      throw new PositionError(
        `${quote(word)} is not a piece. Use all, none or ${PIECES.join(' ')}.`,
        line,
      );
    }
    if (placed.includes(piece) || pieces.includes(piece)) {
      const where = placed.includes(piece) ? 'on the board' : 'in this hand';
      throw new PositionError(`${piece} is used twice: it is already ${where}.`, line);
    }
    pieces.push(piece);
  }
  return handOf(pieces);
}

function readGrid(rows: Line[]) {
  const height = rows.length;
  if (!height) throw new PositionError('The position has no rows of squares.');
  const width = rows[0].text.length;
  const blocked: Cell[] = [];
  const colors = new Map<Cell, Color>();

  rows.forEach(({ number, text }, index) => {
    const [unknown] = /[^.#byrg]/iu.exec(text) ?? [];
    if (unknown) {
      throw new PositionError(`${quote(unknown)} is not a square. Use B, Y, R, G, . or #.`, number);
    }
    if (text.length > MAX_SIZE || index >= MAX_SIZE) {
      throw new PositionError(`A board has at most ${MAX_SIZE} columns and rows.`, number);
    }
    if (text.length !== width) {
      throw new PositionError(
        `This row has ${text.length} squares, but the first has ${width}.`,
        number,
      );
    }
    [...text.toUpperCase()].forEach((letter, column) => {
      const cell = cellAt(column, height - 1 - index);
      const color = COLORS[LETTERS.indexOf(letter)];
      if (color) colors.set(cell, color);
      if (letter === '#') blocked.push(cell);
    });
  });

  const pieces = readPieces(colors, (cell) => rows[height - 1 - rowOf(cell)].number);
  return { width, height, blocked, pieces };
}

/** Own pieces never share a side, so each side-connected group is one piece. */
function readPieces(unread: Map<Cell, Color>, lineOf: (cell: Cell) => number): Move[] {
  const pieces: Move[] = [];
  for (const [first, color] of unread) {
    const group = [first];
    unread.delete(first);
    for (const cell of group) {
      for (const step of SIDE_STEPS) {
        if (unread.get(cell + step) === color && unread.delete(cell + step))
          group.push(cell + step);
      }
    }
    const fault = (cause: string) =>
      new PositionError(`The ${color} group at ${squareOf(first)} ${cause}.`, lineOf(first));
    const placement = placementCovering(group);
    if (placement === undefined) throw fault(`is no piece: it has ${group.length} squares`);
    const move = new Move(color, placement);
    if (pieces.some((other) => other.color === color && other.piece === move.piece)) {
      throw fault(`uses ${move.piece} twice`);
    }
    pieces.push(move);
  }
  return pieces;
}
