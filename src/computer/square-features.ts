import { type Cell, columnOf, rowOf } from '../engine/cells.js';
import { lazily } from './lazily.js';
import type { Mobility } from './mobility.js';
import { RoomAround } from './room.js';
import { bitAt, bitCount, CORNERS, patternAt, SIDES } from './zones.js';

// Where each group of features starts. The partner has only the first four of its group.
const MOVER = 0;
const RIVALS = 20;
const PARTNER = 40;
const PLACE = 44;
const GAME = 47;
export const SQUARE_FEATURES = 52;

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

/** Grows slowly with a number of moves. */
const choiceOf = (moves: number): number => Math.sqrt(Math.sqrt(moves));

/** Describes one square to the move rater's network, as the colour on turn sees it. */
export class SquareFeatures {
  readonly #mobility: Mobility;
  readonly #values = new Float64Array(SQUARE_FEATURES);
  readonly #rooms: RoomAround[];
  /** For each colour, the group of features that it adds to. */
  #groups: number[] = [];

  constructor(mobility: Mobility) {
    this.#mobility = mobility;
    this.#rooms = mobility.simulation.game.colors.map(
      (_, color) => new RoomAround(mobility, color),
    );
  }

  /** Call this after the mobility's update. */
  prepare(): void {
    const { moves, simulation } = this.#mobility;
    const { color: mover, player, owners, points, hands, rules } = simulation.scoreboard;
    this.#groups = owners.map((owner, color) =>
      color === mover ? MOVER : owner === player ? PARTNER : RIVALS,
    );
    this.#groups.forEach((group, color) => {
      if (group !== PARTNER && moves[color]) this.#rooms[color].update();
    });
    this.#values[GAME] = earliness(points[mover]);
    this.#values[GAME + 1] = owners.length / 2 - 1;
    this.#values[GAME + 2] = choiceOf(moves[mover]) / 3;
    this.#values[GAME + 3] = rules.players > 2 ? 1 : 0;
    this.#values[GAME + 4] = hands[mover] & 1;
  }

  /** For a square that the mover can use. The next call overwrites it. */
  at(cell: Cell): Float64Array {
    const { covers, moves, simulation } = this.#mobility;
    const values = this.#values;
    const colors = this.#groups.length;
    for (let at = 0; at < PLACE; at++) values[at] = 0;
    for (let color = 0; color < colors; color++) if (moves[color]) this.#addColor(color, cell);

    const { width, height } = simulation.game.position;
    const across = Math.abs((2 * columnOf(cell) + 1) / width - 1);
    const up = Math.abs((2 * rowOf(cell) + 1) / height - 1);
    const next = (simulation.scoreboard.color + 1) % colors;
    values[PLACE] = Math.sqrt(across * across + up * up);
    values[PLACE + 1] = Math.max(across, up);
    values[PLACE + 2] = choiceOf(covers[cell * 4 + next]) / 2;
    return values;
  }

  #addColor(color: number, cell: Cell): void {
    const { covers, corners, claims, usable, inMoves, moves } = this.#mobility;
    const values = this.#values;
    const group = this.#groups[color];
    const isUsable = bitAt(usable, color, cell);
    const isCorner = bitAt(corners, color, cell);
    const covering = covers[cell * 4 + color];
    values[group] += isUsable;
    values[group + 1] += isCorner;
    values[group + 2] += choiceOf(covering) / 2;
    values[group + 3] += (bitAt(claims[1], color, cell) + bitAt(claims[3], color, cell)) / 2;
    if (group === PARTNER) return;

    const cornersAround = patternAt(corners, color, cell);
    const coveredAround = patternAt(inMoves[0], color, cell);
    values[group + 16] += bitCount(cornersAround & SIDES) / 2;
    values[group + 17] += bitCount(cornersAround & CORNERS) / 2;
    values[group + 18] += bitCount(coveredAround & SIDES) / 4;
    values[group + 19] += bitCount(coveredAround & CORNERS) / 4;
    if (!isUsable) return;

    const isCovered = covering ? 1 : 0;
    const share = 2 * Math.sqrt(covering / moves[color]);
    const near = this.#rooms[color].near(cell);
    const far = this.#rooms[color].far(cell);
    const usableAround = patternAt(usable, color, cell);
    const waysAcross = crossings()[usableAround];
    values[group + 4] += near;
    values[group + 5] += isCovered * near;
    values[group + 6] += bitCount(usableAround & SIDES) / 4;
    values[group + 7] += bitCount(usableAround & CORNERS) / 4;
    values[group + 8] += waysAcross;
    values[group + 9] += share;
    values[group + 10] += isCorner * share;
    values[group + 11] += isCovered;
    values[group + 12] += far;
    values[group + 13] += isCorner * far;
    values[group + 14] += isCovered * waysAcross * far;
    values[group + 15] += (isCovered * bitCount(usableAround & ~coveredAround & CORNERS)) / 2;
  }
}
