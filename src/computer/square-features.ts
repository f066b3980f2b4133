import { layerOf } from '../engine/board.js';
import { type Cell, cellsWhere, columnOf, ROW, rowOf } from '../engine/cells.js';
import { lazily } from './lazily.js';
import type { Mobility } from './mobility.js';
import { bitAt, bitCount, CORNERS, patternAt, SIDES } from './zones.js';

// Where each group of features starts. The partner has only the first three of its group.
const MOVER = 0;
const RIVALS = 10;
const PARTNER = 20;
const GENERAL = 23;
export const SQUARE_FEATURES = 28;

/** Added to a cell to index an array of squares, so that the row below the board has a place. */
export const MARGIN = 2 * ROW;

/** In a pattern from `patternAt`, each corner with the sides next to it. */
const QUARTERS = [0b000_001_011, 0b000_100_110, 0b011_001_000, 0b110_100_000];

/** For each pattern, the squares to which only a step across a corner leads. */
const crossings = lazily(() =>
  Uint8Array.from(
    { length: 512 },
    (_, pattern) => QUARTERS.filter((each) => (pattern & each) === (CORNERS & each)).length,
  ),
);

/** From 1 with a full hand to -1 with none. */
export const earliness = (points: number): number => -points / 44.5 - 1;

const newSquares = (): Float64Array => new Float64Array(ROW * ROW);

/** Describes one square to the move rater's network, as the colour on turn sees it. */
export class SquareFeatures {
  readonly #mobility: Mobility;
  readonly #values = new Float64Array(SQUARE_FEATURES);
  /** For each colour, how much room that it cannot cover yet lies near each square. */
  readonly #rooms = [0, 1, 2, 3].map(newSquares);
  readonly #spare = newSquares();
  /** For each colour, the group of features that it adds to. */
  #groups: number[] = [];

  constructor(mobility: Mobility) {
    this.#mobility = mobility;
  }

  /** Call this after the mobility's update. */
  prepare(): void {
    const { moves, simulation } = this.#mobility;
    const { color: mover, player, owners, points } = simulation.scoreboard;
    this.#groups = owners.map((owner, color) =>
      color === mover ? MOVER : owner === player ? PARTNER : RIVALS,
    );
    this.#groups.forEach((group, color) => {
      if (group !== PARTNER) this.#findRoom(color);
    });
    this.#values[GENERAL + 2] = earliness(points[mover]);
    this.#values[GENERAL + 3] = owners.length / 2 - 1;
    this.#values[GENERAL + 4] = Math.sqrt(Math.sqrt(moves[mover])) / 3;
  }

  /** Room is averaged with its neighbours, but only through squares that the colour can get to. */
  #findRoom(color: number): void {
    const { inMoves, height } = this.#mobility;
    const cells = cellsWhere(height, (row) => inMoves[2][layerOf(color) + row]);
    let from = this.#spare.fill(0);
    let to = this.#rooms[color].fill(0);
    for (const cell of cells) from[cell + MARGIN] = 1 - bitAt(inMoves[0], color, cell);
    for (let round = 0; round < 3; round++) {
      for (const cell of cells) {
        const at = cell + MARGIN;
        to[at] = 0.2 * (from[at] + from[at - 1] + from[at + 1] + from[at - ROW] + from[at + ROW]);
      }
      [from, to] = [to, from];
    }
  }

  /** For a square that the mover can use. The next call overwrites it. */
  at(cell: Cell): Float64Array {
    const { covers, corners, claims, usable, moves, simulation } = this.#mobility;
    const values = this.#values;
    for (let at = 0; at < GENERAL; at++) values[at] = 0;
    for (let color = 0; color < this.#groups.length; color++) {
      const group = this.#groups[color];
      if (!moves[color] || !bitAt(usable, color, cell)) continue;
      const choice = Math.sqrt(Math.sqrt(covers[cell * 4 + color])) / 2;
      values[group]++;
      values[group + 1] += bitAt(corners, color, cell);
      values[group + 2] += choice;
      if (group === PARTNER) continue;
      const room = Math.sqrt(this.#rooms[color][cell + MARGIN]);
      const around = patternAt(usable, color, cell);
      values[group + 3] += room;
      values[group + 4] += choice ? room : 0;
      values[group + 5] += bitCount(around & SIDES) / 4;
      values[group + 6] += bitCount(around & CORNERS) / 4;
      values[group + 7] += crossings()[around];
      values[group + 8] += bitCount(patternAt(corners, color, cell) & SIDES);
      values[group + 9] += (bitAt(claims[1], color, cell) + bitAt(claims[3], color, cell)) / 2;
    }
    const { width, height } = simulation.game.position;
    const across = Math.abs((2 * columnOf(cell) + 1) / width - 1);
    const up = Math.abs((2 * rowOf(cell) + 1) / height - 1);
    values[GENERAL] = Math.sqrt(across * across + up * up);
    values[GENERAL + 1] = Math.max(across, up);
    return values;
  }
}
