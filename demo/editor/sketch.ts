import { type Color, type Move, parsePosition, type Piece } from '../../src/engine/index.js';
import type { Position } from '../../src/engine/index.js';
import { type Draft, emptyGameOf } from './draft.js';
import { placeOf } from './squares.js';

/** A position taken apart for editing. `String(sketch)` is position text again. */
export class Sketch {
  readonly #hands = new Map<Color, Piece[]>();
  #turn?: Color;
  /** From the bottom up, as squares are numbered. */
  #rows: string[][];

  /** No text is the variant's empty board. Throws if the text or the variant cannot be read. */
  static of(draft: Draft): Sketch {
    const { width, height } = emptyGameOf(draft).position;
    const empty = `${'.'.repeat(width)}\n`.repeat(height);
    return new Sketch(parsePosition(draft.position?.trim() || empty));
  }

  /** `position` stays as it was given, whatever is changed afterwards. */
  private constructor(readonly position: Position) {
    this.#turn = position.turn;
    for (const color of position.listed) this.#hands.set(color, position.hand(color));
    const lines = String(position).split('\n');
    this.#rows = lines.slice(-position.height).map((line) => [...line]);
    this.#rows.reverse();
  }

  get grid(): string {
    const lines = this.#rows.map((row) => row.join(''));
    return lines.reverse().join('\n');
  }

  /** The pieces that the text lists for a colour. */
  hand(color: Color): readonly Piece[] {
    return this.#hands.get(color) ?? [];
  }

  pieceAt(square: string): Move | undefined {
    return this.position.pieces.find((move) => move.squares.includes(square));
  }

  /** Lays a piece down, taking it from the hand if it is there. */
  put(color: Color, squares: readonly string[]): void {
    this.#write(squares, color[0].toUpperCase());
    const { pieces } = parsePosition(this.grid);
    const piece = pieces.find((move) => move.squares.includes(squares[0]))?.piece;
    if (piece && this.hand(color).includes(piece)) this.toggleInHand(color, piece);
  }

  /** Removes the piece on a square, or else blocks or frees the square. */
  toggleSquare(square: string): void {
    const move = this.pieceAt(square);
    const { column, row } = placeOf(square);
    if (move) this.#write(move.squares, '.');
    else this.#write([square], this.#rows[row][column] === '#' ? '.' : '#');
  }

  /** Moves the piece on a square to its colour's hand. */
  lift(square: string): void {
    const move = this.pieceAt(square);
    if (!move) return;
    this.#write(move.squares, '.');
    this.toggleInHand(move.color, move.piece);
  }

  toggleInHand(color: Color, piece: Piece): void {
    const hand = this.hand(color);
    const next = hand.includes(piece) ? hand.filter((each) => each !== piece) : [...hand, piece];
    if (next.length) this.#hands.set(color, next);
    else this.#hands.delete(color);
    if (!this.#turn || !this.#hands.has(this.#turn)) [this.#turn] = this.#hands.keys();
  }

  /** Keeps a1 where it is. Pieces that would stick out are removed whole. */
  resize(width: number, height: number): void {
    for (const { squares } of this.position.pieces) {
      const places = squares.map(placeOf);
      if (places.some(({ column, row }) => column >= width || row >= height)) {
        this.#write(squares, '.');
      }
    }
    this.#rows = Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, column) => this.#rows[row]?.[column] ?? '.'),
    );
  }

  clear(): void {
    this.#hands.clear();
    this.#turn = undefined;
    for (const row of this.#rows) row.fill('.');
  }

  toString(): string {
    const hands = [...this.#hands].map(([color, hand]) => `${color}: ${hand.join(' ') || 'none'}`);
    return [...(this.#turn ? [`turn: ${this.#turn}`] : []), ...hands, this.grid].join('\n');
  }

  #write(squares: readonly string[], letter: string): void {
    for (const { column, row } of squares.map(placeOf)) this.#rows[row][column] = letter;
  }
}
