import { Board } from './board.js';
import { type Cell, cellAt, cellOf, cellsIn, columnOf, isSquare, rowOf } from './cells.js';
import { cleanNotation } from './clean.js';
import { type Color, COLORS, LETTERS } from './colors.js';
import { type Move, shapeAt } from './move.js';
import { FULL_HAND, type Hand, handOf, type Piece, piecesIn } from './pieces.js';

/** What position text says. `all` is every piece that is not on the board. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly blocked: readonly Cell[];
  readonly pieces: readonly Move[];
  readonly hands: Readonly<Partial<Record<Color, Hand | 'all'>>>;
  readonly turn?: Color;
}

/** A picture of a board, with hands. It never changes. `String(position)` is its position text. */
export class Position {
  readonly width: number;
  readonly height: number;
  /** The colour that the position gives the move to, if it names one. */
  readonly turn?: Color;
  /** @internal */
  readonly layout: Layout;
  /** @internal Shared between positions: clone it before changing it. */
  readonly board: Board;
  /** @internal Each colour's pieces that are on the board. */
  readonly placed: readonly Hand[];
  #pieces?: readonly Move[];

  constructor(layout: Layout, board = boardOf(layout), placed = placedIn(layout)) {
    this.width = layout.width;
    this.height = layout.height;
    this.turn = layout.turn;
    this.layout = layout;
    this.board = board;
    this.placed = placed;
    Object.freeze(this);
  }

  /** The pieces on the board. */
  get pieces(): readonly Move[] {
    // The layout's own list stays unfrozen, because a frozen one is slow to copy at every move.
    return (this.#pieces ??= Object.freeze([...this.layout.pieces]));
  }

  /** The colours whose hands the position lists. */
  get listed(): Color[] {
    return COLORS.filter((color) => color in this.layout.hands);
  }

  /** A colour's unplaced pieces, smallest first. */
  hand(color: Color): Piece[] {
    return piecesIn(handBits(this, color));
  }

  /** The colour on a square such as `a1`, if there is one. */
  colorAt(square: string): Color | undefined {
    const name = cleanNotation(square).trim().toLowerCase();
    return isSquare(name) ? pieceAt(this, cellOf(name))?.color : undefined;
  }

  toString(): string {
    const lines = this.turn ? [`turn: ${this.turn}`] : [];
    for (const color of this.listed) {
      const all = this.layout.hands[color] === 'all';
      lines.push(`${color}: ${all ? 'all' : this.hand(color).join(' ') || 'none'}`);
    }
    for (let row = this.height - 1; row >= 0; row--) {
      const cells = cellsIn(this.width, 1).map((column) => cellAt(column, row));
      lines.push(cells.map((cell) => letterAt(this, cell)).join(''));
    }
    return lines.join('\n');
  }
}

export const emptyPosition = (width: number, height = width): Position =>
  new Position({ width, height, blocked: [], pieces: [], hands: {}, turn: undefined });

/** The colour's pieces that are on the board. */
export const placedBits = (position: Position, color: Color): Hand =>
  position.placed[COLORS.indexOf(color)];

/** The colour's pieces that are still to be placed. */
export function handBits(position: Position, color: Color): Hand {
  const hand = position.layout.hands[color] ?? 'all';
  return hand === 'all' ? FULL_HAND & ~placedBits(position, color) : hand;
}

/** Of some colours, those that have a piece in hand. */
export const colorsToPlace = (position: Position, among = COLORS): Color[] =>
  among.filter((color) => handBits(position, color));

export const isEmpty = (position: Position, cell: Cell): boolean =>
  rowOf(cell) < position.height && !!((position.board.rows[rowOf(cell)] >> columnOf(cell)) & 1);

export function isOnBoard(position: Position, cell: Cell): boolean {
  const inside = cell >= 0 && columnOf(cell) < position.width && rowOf(cell) < position.height;
  return inside && (isEmpty(position, cell) || !!pieceAt(position, cell));
}

const piecesByCell = new WeakMap<readonly Move[], Map<Cell, Move>>();

export function pieceAt(position: Position, cell: Cell): Move | undefined {
  const { pieces } = position.layout;
  let byCell = piecesByCell.get(pieces);
  if (!byCell) {
    byCell = new Map(pieces.flatMap((move) => move.cells.map((at) => [at, move])));
    piecesByCell.set(pieces, byCell);
  }
  return byCell.get(cell);
}

/** The position with a piece moved from its hand to the board, unchecked. */
export const withPiece = (position: Position, move: Move): Position =>
  toggled(position, move, position.layout.pieces.concat([move]));

/** The position with one of its `pieces` back in its hand. */
export const withoutPiece = (position: Position, move: Move): Position =>
  toggled(
    position,
    move,
    position.layout.pieces.filter((other) => other !== move),
  );

/** The same picture with other hands or another turn. */
export function withLabels(
  position: Position,
  labels: Partial<Pick<Layout, 'hands' | 'turn'>>,
): Position {
  const { layout, board, placed } = position;
  const { width, height, blocked, pieces } = layout;
  const hands = labels.hands ?? layout.hands;
  const turn = 'turn' in labels ? labels.turn : layout.turn;
  return new Position({ width, height, blocked, pieces, hands, turn }, board, placed);
}

function toggled(position: Position, { color, placement }: Move, pieces: Move[]): Position {
  const own = COLORS.indexOf(color);
  const { bit } = shapeAt(placement);
  const board = position.board.clone();
  board.toggle(own, placement);
  const placed = position.placed.map((bits, index) => (index === own ? bits ^ bit : bits));
  let { hands } = position.layout;
  const hand = hands[color];
  if (typeof hand === 'number') hands = { ...hands, [color]: hand ^ bit };
  const { width, height, blocked, turn } = position.layout;
  return new Position({ width, height, blocked, pieces, hands, turn }, board, placed);
}

function letterAt(position: Position, cell: Cell): string {
  const color = pieceAt(position, cell)?.color;
  return color ? LETTERS[COLORS.indexOf(color)] : isEmpty(position, cell) ? '.' : '#';
}

const placedIn = ({ pieces }: Layout): readonly Hand[] =>
  COLORS.map((color) => handOf(pieces.flatMap((move) => (move.color === color ? move.piece : []))));

function boardOf({ width, height, blocked, pieces }: Layout): Board {
  const board = new Board(height);
  board.rows.fill((1 << width) - 1, 0, height);
  for (const cell of blocked) board.toggleSquare(cell);
  for (const move of pieces) board.toggle(COLORS.indexOf(move.color), move.placement);
  return board;
}
