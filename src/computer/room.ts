import { layerOf } from '../engine/board.js';
import { type Cell, cellsWhere, ROW } from '../engine/cells.js';
import type { Mobility } from './mobility.js';
import { bitAt, newZone, type Zone } from './zones.js';

/** Added to a cell to index an array of squares, so that the row below the board has a place. */
export const MARGIN = 2 * ROW;

const newSquares = (): Float64Array => new Float64Array(ROW * ROW);

/** How much room lies around each square that one colour has yet to get to, from 0 to 1. */
export class RoomAround {
  readonly #near = newSquares();
  readonly #far = newSquares();
  readonly #spare = newSquares();
  readonly #inReach = newZone();

  constructor(
    private readonly mobility: Mobility,
    private readonly color: number,
  ) {}

  /** Call this after the mobility's update. */
  update(): void {
    const { inMoves, spreader, usable } = this.mobility;
    spreader.jump(this.color, inMoves[2], this.#inReach, usable, 3);
    this.#blur(this.#near, inMoves[2], inMoves[0], 3, 0);
    this.#blur(this.#far, this.#inReach, inMoves[1], 5, 1);
  }

  /** What the colour cannot cover now, within a few steps to the side. */
  near(cell: Cell): number {
    return Math.sqrt(this.#near[cell + MARGIN]);
  }

  /** What it cannot cover in two moves, within more steps, which may cross corners. */
  far(cell: Cell): number {
    return Math.sqrt(this.#far[cell + MARGIN]);
  }

  /**
   * Starts from the squares `within` a zone that are not `reached`, and averages each with its
   * neighbours in that zone. An odd number of rounds ends in `result`.
   */
  #blur(result: Float64Array, within: Zone, reached: Zone, rounds: number, cornerWeight: number) {
    const { color } = this;
    const cells = cellsWhere(this.mobility.height, (row) => within[layerOf(color) + row]);
    const share = 1 / (5 + 4 * cornerWeight);
    let from = this.#spare.fill(0);
    let to = result.fill(0);
    for (const cell of cells) from[cell + MARGIN] = 1 - bitAt(reached, color, cell);
    for (let round = 0; round < rounds; round++) {
      for (const cell of cells) {
        const at = cell + MARGIN;
        const [below, above] = [at - ROW, at + ROW];
        const sides = from[at - 1] + from[at + 1] + from[below] + from[above];
        const corners = from[below - 1] + from[below + 1] + from[above - 1] + from[above + 1];
        to[at] = share * (from[at] + sides + cornerWeight * corners);
      }
      [from, to] = [to, from];
    }
  }
}
