import { type Cell, cellAt, groupsOf, MAX_SIZE, rowOf, squareOf } from './cells.js';
import { moveCovering } from './check.js';
import { type Color, COLORS, isColor, LETTERS } from './colors.js';
import { PositionError, quote } from './errors.js';
import { type Move, moveAt, placementCovering } from './move.js';
import { type Hand, handOf, type Piece, pieceNamed, PIECES } from './pieces.js';
import { Position } from './position.js';
import { linesOf, type TextLine } from './position-lines.js';

/** Reads position text as people type it, or throws a `PositionError` that names line and cause. */
export function parsePosition(text: string): Position {
  const { labels, rows } = linesOf(String(text));
  const grid = readGrid(rows);

  const hands: Partial<Record<Color, Hand | 'all'>> = {};
  let turn: Color | undefined;
  for (const { number, text } of labels) {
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

/** Lets a function take position text, a `Position` of any build, or what has one, as a game does. */
export function toPosition(source: Position | string | { readonly position: Position }): Position {
  if (source instanceof Position) return source;
  if (typeof source === 'string') return parsePosition(source);
  if (source?.position) return toPosition(source.position);
  if (isPosition(source)) return adoptPosition(source);
  throw new PositionError(`${quote(source)} is neither a position nor position text.`);
}

const isPosition = (value: unknown): value is Position =>
  typeof (value as Position | undefined)?.colorAt === 'function';

/** The pieces are copied one by one, because text cannot tell apart those that a setup made touch. */
function adoptPosition(foreign: Position): Position {
  const { layout } = parsePosition(
    String(foreign).replace(/\b[BYRG]+\b/g, (run) => '.'.repeat(run.length)),
  );
  const pieces = foreign.pieces.map(({ color, squares }) => moveCovering(color, squares));
  return new Position({ ...layout, pieces });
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

function readGrid(rows: TextLine[]) {
  const height = rows.length;
  if (!height) throw new PositionError('The position has no rows of squares.');
  const width = rows[0].text.length;
  const blocked: Cell[] = [];
  const colors = new Map<Cell, Color>();

  rows.forEach(({ number, text, rowNumber }, index) => {
    if (rowNumber !== undefined && rowNumber !== height - index) {
      throw new PositionError(
        `This row is numbered ${rowNumber}, but is row ${height - index}. Row 1 is the bottom one.`,
        number,
      );
    }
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
function readPieces(colors: ReadonlyMap<Cell, Color>, lineOf: (cell: Cell) => number): Move[] {
  const pieces: Move[] = [];
  for (const group of groupsOf(colors.keys(), (cell) => colors.get(cell))) {
    const [first] = group;
    const color = colors.get(first) as Color;
    const fault = (cause: string) =>
      new PositionError(`The ${color} group at ${squareOf(first)} ${cause}.`, lineOf(first));
    const placement = placementCovering(group);
    if (placement === undefined) throw fault(`is no piece: it has ${group.length} squares`);
    const move = moveAt(COLORS.indexOf(color), placement);
    if (pieces.some((other) => other.color === color && other.piece === move.piece)) {
      throw fault(`uses ${move.piece} twice`);
    }
    pieces.push(move);
  }
  return pieces;
}
