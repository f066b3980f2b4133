import { type Board, layerOf } from '../../engine/board.js';
import { type Cell, columnOf, rowOf } from '../../engine/cells.js';
import { COLORS } from '../../engine/colors.js';
import type { Hand } from '../../engine/pieces.js';
import { handBits, type Position } from '../../engine/position.js';
import { type Rules, startsFor } from '../../engine/rules.js';
import { colorOf, originIn, placementIn, shapeIn, type Spot, spotsOn } from '../spots.js';

/** Some of a puzzle's pieces on its board, in no order and not always connected. It is mutable. */
export class Arrangement {
  private constructor(
    private readonly start: Board,
    /** For each colour, the squares on which it may open. */
    private readonly starts: readonly Cell[][],
    private readonly board: Board,
    readonly hands: Hand[],
    readonly spots: Set<Spot>,
  ) {}

  static of(puzzle: Position, rules?: Rules): Arrangement {
    const starts = COLORS.map((color) => startsFor(puzzle, color, rules));
    const hands = COLORS.map((color) => handBits(puzzle, color));
    return new Arrangement(puzzle.board, starts, puzzle.board.clone(), hands, new Set());
  }

  clone(): Arrangement {
    const { start, starts, board, hands, spots } = this;
    return new Arrangement(start, starts, board.clone(), [...hands], new Set(spots));
  }

  /** Puts a piece down, or lifts it if it lies there. */
  toggle(spot: Spot): void {
    this.board.toggle(colorOf(spot), placementIn(spot));
    this.hands[colorOf(spot)] ^= shapeIn(spot).bit;
    if (!this.spots.delete(spot)) this.spots.add(spot);
  }

  isEmpty(cell: Cell): boolean {
    return cell >= 0 && hasCell(this.board.rows, cell);
  }

  /** Where a colour's pieces in hand could join any of its others, or open. */
  spotsFor(color: number): Spot[] {
    const starts = this.#opening(color) === undefined ? this.starts[color] : [];
    return spotsOn(this.board, color, this.hands[color], starts);
  }

  /** The pieces that could not be played in any order, since nothing leads to them. */
  unconnected(): Spot[] {
    const connected = COLORS.map((_, color) => this.#connectedRows(color));
    return [...this.spots].filter(
      (spot) => !hasCell(connected[colorOf(spot)], originIn(spot) + shapeIn(spot).cells[0]),
    );
  }

  /** The first of a colour's start squares that it covers. */
  #opening(color: number): Cell | undefined {
    return this.starts[color].find((cell) => hasCell(this.board.rows, cell, layerOf(color)));
  }

  /** Spreads from what the colour began with, by sides and corners, over its own squares. */
  #connectedRows(color: number): Int32Array {
    const { rows, height } = this.board;
    const layer = layerOf(color);
    const reached = this.start.rows.slice(layer, layer + height + 1);
    const opening = this.#opening(color);
    if (opening !== undefined) reached[rowOf(opening)] |= 1 << columnOf(opening);
    for (let grew = true; grew;) {
      grew = false;
      for (let row = 0; row < height; row++) {
        const near = reached[row] | reached[row + 1] | (row && reached[row - 1]);
        const bits = (near | (near << 1) | (near >> 1)) & rows[layer + row];
        grew ||= bits !== reached[row];
        reached[row] = bits;
      }
    }
    return reached;
  }
}

const hasCell = (rows: Int32Array, cell: Cell, layer = 0): boolean =>
  ((rows[layer + rowOf(cell)] >> columnOf(cell)) & 1) === 1;
