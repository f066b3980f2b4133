import { parsePosition } from './lib/engine/index.js';

/** A position taken apart for editing. `String(sketch)` is position text again. */
export class Sketch {
  constructor(text) {
    this.position = parsePosition(text);
    const { listed, turn } = this.position;
    this.turn = turn;
    this.hands = Object.fromEntries(listed.map((color) => [color, this.position.hand(color)]));
    this.rows = String(this.position)
      .split('\n')
      .filter((line) => !line.includes(':'))
      .map((line) => [...line]);
  }

  get grid() {
    return this.rows.map((row) => row.join('')).join('\n');
  }

  put(color, piece, squares) {
    for (const square of squares) this.#write(square, color[0].toUpperCase());
    if (this.hands[color]?.includes(piece)) this.toggleInHand(color, piece);
  }

  /** Removes the piece on a square, or else blocks or frees the square. */
  press(square) {
    const piece = this.position.pieces.find((move) => move.squares.includes(square));
    if (piece) return piece.squares.forEach((each) => this.#write(each, '.'));
    const [row, column] = this.#locate(square);
    row[column] = row[column] === '#' ? '.' : '#';
  }

  toggleInHand(color, piece) {
    const hand = this.hands[color] ?? [];
    this.hands[color] = hand.includes(piece)
      ? hand.filter((each) => each !== piece)
      : [...hand, piece];
    if (!this.hands[color].length) delete this.hands[color];
    this.turn = Object.keys(this.hands)[0];
  }

  /** Keeps a1 where it is. Pieces that would stick out are removed whole. */
  resize(size) {
    const outside = (square) => square.charCodeAt(0) - 96 > size || square.slice(1) > size;
    for (const { squares } of this.position.pieces)
      if (squares.some(outside)) this.press(squares[0]);
    const old = this.rows.toReversed();
    const line = (row) => Array.from({ length: size }, (_, column) => old[row]?.[column] ?? '.');
    this.rows = Array.from({ length: size }, (_, row) => line(row)).reverse();
  }

  toString() {
    const hands = Object.entries(this.hands).map(
      ([color, hand]) => `${color}: ${hand.join(' ') || 'none'}`,
    );
    return [...(this.turn ? [`turn: ${this.turn}`] : []), ...hands, this.grid].join('\n');
  }

  #locate(square) {
    return [this.rows.at(-square.slice(1)), square.charCodeAt(0) - 97];
  }

  #write(square, letter) {
    const [row, column] = this.#locate(square);
    row[column] = letter;
  }
}
