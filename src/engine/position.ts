import { Board, found } from './board.js';
import { type Cell, cellAt, cellOf, cellsIn, columnOf, isSquare, rowOf } from './cells.js';
import { type Color, COLORS, LETTERS } from './colors.js';
import { type Move, moveAt, type Placement, shapeAt } from './move.js';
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
  /** Each colour's pieces that are on the board. */
  readonly #placed: readonly Hand[];
  #pieces?: readonly Move[];
  #owners?: Map<Cell, Move>;

  /** @internal */
  constructor(layout: Layout, board = boardOf(layout), placed = placedIn(layout)) {
    this.width = layout.width;
    this.height = layout.height;
    this.turn = layout.turn;
    this.layout = layout;
    this.board = board;
    this.#placed = placed;
    Object.freeze(this);
  }

  /** @internal */
  static empty(width: number, height = width): Position {
    return new Position({ width, height, blocked: [], pieces: [], hands: {}, turn: undefined });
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
    return piecesIn(this.handBits(color));
  }

  /** The colour on a square such as `a1`, if there is one. */
  colorAt(square: string): Color | undefined {
    const name = square.trim().toLowerCase();
    return isSquare(name) ? this.pieceAt(cellOf(name))?.color : undefined;
  }

  /** @internal */
  handBits(color: Color): Hand {
    const hand = this.layout.hands[color] ?? 'all';
    return hand === 'all' ? FULL_HAND & ~this.placedBits(color) : hand;
  }

  /** @internal The colour's pieces that are on the board. */
  placedBits(color: Color): Hand {
    return this.#placed[COLORS.indexOf(color)];
  }

  /** @internal Whether the cell is part of the board. */
  has(cell: Cell): boolean {
    const inside = cell >= 0 && columnOf(cell) < this.width && rowOf(cell) < this.height;
    return inside && (this.isEmpty(cell) || !!this.pieceAt(cell));
  }

  /** @internal */
  isEmpty(cell: Cell): boolean {
    return rowOf(cell) < this.height && !!((this.board.rows[rowOf(cell)] >> columnOf(cell)) & 1);
  }

  /** @internal */
  pieceAt(cell: Cell): Move | undefined {
    this.#owners ??= new Map(this.pieces.flatMap((move) => move.cells.map((at) => [at, move])));
    return this.#owners.get(cell);
  }

  /** @internal A colour's legal moves. `starts` are the squares that its next piece may open on. */
  movesOf(color: Color, starts: readonly Cell[]): Move[] {
    const own = COLORS.indexOf(color);
    const count = this.#find(color, starts);
    const moves = new Array<Move>(count);
    for (let index = 0; index < count; index++) moves[index] = moveAt(own, found[index]);
    return moves;
  }

  /** @internal The same as bare placements, which cost far less to list than `Move`s. */
  placementsOf(color: Color, starts: readonly Cell[]): Placement[] {
    return [...found.subarray(0, this.#find(color, starts))];
  }

  /** @internal Whether `movesOf` would find any. */
  hasMove(color: Color, starts: readonly Cell[]): boolean {
    return this.#find(color, starts, 1) > 0;
  }

  /** Writes a colour's legal placements to `found`, or `enough` of them, and counts them. */
  #find(color: Color, starts: readonly Cell[], enough?: number): number {
    return this.board.placements(COLORS.indexOf(color), this.handBits(color), starts, enough);
  }

  /** @internal The position with a piece moved from its hand to the board, unchecked. */
  with(move: Move): Position {
    return this.#toggled(move, this.layout.pieces.concat([move]));
  }

  /** @internal The position with one of `pieces` back in its hand. */
  without(move: Move): Position {
    return this.#toggled(
      move,
      this.layout.pieces.filter((other) => other !== move),
    );
  }

  /** @internal The same picture with other hands or another turn. */
  relabelled(labels: Partial<Pick<Layout, 'hands' | 'turn'>>): Position {
    const { width, height, blocked, pieces } = this.layout;
    const hands = labels.hands ?? this.layout.hands;
    const turn = 'turn' in labels ? labels.turn : this.turn;
    return new Position({ width, height, blocked, pieces, hands, turn }, this.board, this.#placed);
  }

  #toggled({ color, placement }: Move, pieces: Move[]): Position {
    const own = COLORS.indexOf(color);
    const { bit } = shapeAt(placement);
    const board = this.board.clone();
    board.toggle(own, placement);
    const placed = this.#placed.map((bits, index) => (index === own ? bits ^ bit : bits));
    let { hands } = this.layout;
    const hand = hands[color];
    if (typeof hand === 'number') hands = { ...hands, [color]: hand ^ bit };
    const { width, height, blocked, turn } = this.layout;
    return new Position({ width, height, blocked, pieces, hands, turn }, board, placed);
  }

  toString(): string {
    const lines = this.turn ? [`turn: ${this.turn}`] : [];
    for (const color of this.listed) {
      const all = this.layout.hands[color] === 'all';
      lines.push(`${color}: ${all ? 'all' : this.hand(color).join(' ') || 'none'}`);
    }
    for (let row = this.height - 1; row >= 0; row--) {
      const cells = cellsIn(this.width, 1).map((column) => cellAt(column, row));
      lines.push(cells.map((cell) => this.#letterAt(cell)).join(''));
    }
    return lines.join('\n');
  }

  #letterAt(cell: Cell): string {
    const color = this.pieceAt(cell)?.color;
    return color ? LETTERS[COLORS.indexOf(color)] : this.isEmpty(cell) ? '.' : '#';
  }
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
