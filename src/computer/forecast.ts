import { layerOf } from '../engine/board.js';
import { PIECES, sizeOf } from '../engine/pieces.js';
import { logistic, Network } from './network.js';
import { bitAt, newZone, type Survey, type Zone } from './survey.js';
import { FORECAST_WEIGHTS } from './weights.js';

export const PROSPECTS = 40;

// Layers of what the other colours can reach.
const RIVALS_NEXT_MOVE = 1;
const PARTNER = 3;
const NOBODY = 4;

function bitCount(bits: number): number {
  bits -= (bits >> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >> 2) & 0x33333333);
  return Math.imul((bits + (bits >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/**
 * Guesses how a game will end. A small network reads a colour's prospects, and gives the odds that
 * a square of its hand will be placed and the odds that all of them will.
 */
export class Forecast {
  readonly #survey: Survey;
  readonly #network = new Network(FORECAST_WEIGHTS, 2);
  readonly #prospects = new Float64Array(PROSPECTS);
  readonly #sizes = PIECES.map(sizeOf);
  /** In layers: the rivals' second, third and fourth zones, the partner's fourth, and nothing. */
  readonly #others = newZone();
  readonly #safe = newZone();
  readonly #secured = newZone();

  constructor(survey: Survey) {
    this.#survey = survey;
  }

  /** The points that a colour can expect still to gain, by the latest survey. */
  gainOf(color: number): number {
    const { moves, simulation } = this.#survey;
    if (!moves[color]) return 0;
    const odds = this.#network.run(this.prospectsOf(color));
    const left = -simulation.points[color];
    return logistic(odds[0]) * left + logistic(odds[1]) * simulation.bonusFor(color);
  }

  /** What the network reads, for a colour that can move. Each is scaled to be about 1. */
  prospectsOf(color: number): Float64Array {
    this.#readOthers(color);
    this.#readZones(color);
    this.#readSafety(color);
    this.#readHand(color);
    return this.#prospects;
  }

  #readOthers(color: number): void {
    const { simulation, moves, zones, height } = this.#survey;
    const { owners, points } = simulation;
    const others = this.#others.fill(0);
    const add = (layer: number, zone: Zone, other: number) => {
      for (let row = 0; row < height; row++)
        others[layerOf(layer) + row] |= zone[layerOf(other) + row];
    };
    let rivalMoves = 0;
    let rivalSquares = 0;
    let rivalsFirst = 0;
    let partnerMoves = 0;
    for (let step = 1; step < owners.length; step++) {
      const other = (color + step) % owners.length;
      if (!moves[other]) continue;
      if (owners[other] === owners[color]) {
        partnerMoves = moves[other];
        add(PARTNER, zones[3], other);
      } else {
        rivalMoves += moves[other];
        rivalSquares -= points[other];
        if (simulation.waitOf(other) < simulation.waitOf(color)) rivalsFirst++;
        for (let layer = 0; layer < 3; layer++) add(layer, zones[layer + 1], other);
      }
    }
    const prospects = this.#prospects;
    prospects[0] = 1;
    prospects[1] = owners.length / 2 - 1;
    prospects[2] = (2 * rivalsFirst) / owners.length;
    prospects[3] = Math.sqrt(Math.sqrt(rivalMoves)) / 3;
    prospects[4] = Math.sqrt(Math.sqrt(partnerMoves)) / 3;
    prospects[5] = Math.sqrt(rivalSquares) / 8;
  }

  /** The size of each zone, whole and without each of the rivals' zones. */
  #readZones(color: number): void {
    const { zones, influence } = this.#survey;
    const prospects = this.#prospects;
    for (let at = 0; at < 20; at++) {
      prospects[6 + at] = this.#sizeOf(color, zones[at >> 2], at & 3 ? (at & 3) - 1 : NOBODY);
    }
    prospects[26] = this.#sizeOf(color, zones[3], PARTNER);
    prospects[27] = Math.sqrt(influence[color]) / 3;
  }

  #sizeOf(color: number, zone: Zone, withoutLayer: number): number {
    const others = this.#others;
    let count = 0;
    for (let row = 0, { height } = this.#survey; row < height; row++) {
      count += bitCount(zone[layerOf(color) + row] & ~others[layerOf(withoutLayer) + row]);
    }
    return Math.sqrt(count) / 5;
  }

  /** What is left to the colour if it loses every square that a rival can cover now. */
  #readSafety(color: number): void {
    const survey = this.#survey;
    const { zones, reach, usable, height } = survey;
    const prospects = this.#prospects;
    const safe = this.#safe;
    const secured = this.#secured;
    for (let row = 0; row < height; row++) {
      const at = layerOf(color) + row;
      safe[at] = usable[at] & ~this.#others[layerOf(RIVALS_NEXT_MOVE) + row];
      secured[at] = zones[0][at] & safe[at];
    }
    let ways = 0;
    let safeWays = 0;
    for (const cell of survey.cellsOf(zones[0], color)) {
      const amount = Math.sqrt(reach[cell * 4 + color]);
      ways += amount;
      safeWays += amount * bitAt(safe, color, cell);
    }
    prospects[28] = Math.sqrt(ways) / 5;
    prospects[29] = Math.sqrt(safeWays) / 5;
    for (let move = 0; move < 2; move++) {
      survey.spread(color, secured, secured, safe, move > 0, 3 + move);
      prospects[30 + move] = this.#sizeOf(color, secured, NOBODY);
    }
  }

  #readHand(color: number): void {
    const { pieceMoves, simulation } = this.#survey;
    const hand = simulation.hands[color];
    const left = -simulation.points[color];
    let stuck = left;
    let easy = 0;
    let choice = 0;
    for (let piece = 0; piece < 21; piece++) {
      const moves = pieceMoves[color * 32 + piece];
      if (!moves) continue;
      stuck -= this.#sizes[piece];
      easy += (this.#sizes[piece] * moves) / (moves + 3);
      choice += Math.sqrt(moves);
    }
    const prospects = this.#prospects;
    prospects[32] = Math.sqrt(left) / 4;
    prospects[33] = bitCount(hand) / 10;
    prospects[34] = stuck / left;
    prospects[35] = Math.sqrt(stuck) / 4;
    prospects[36] = (2 * easy) / left;
    prospects[37] = choice / bitCount(hand) / 3;
    prospects[38] = hand & 1;
    prospects[39] = bitCount(hand & 0b1110) / 2;
  }
}
