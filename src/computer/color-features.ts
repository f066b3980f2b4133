import { layerOf } from '../engine/board.js';
import { cellAt, lowestBit } from '../engine/cells.js';
import { handOf, PIECES, sizeOf } from '../engine/pieces.js';
import { FeatureList } from './network.js';
import { addHand } from './hand-features.js';
import type { Mobility } from './mobility.js';
import { NO_GAINS } from './scoreboard.js';
import { byNumber, byShape } from './pattern-features.js';
import { bitCount, newZone, type Zone } from './zones.js';

export const COLOR_FEATURES = 231;

const PENTOMINOES = handOf(PIECES.filter((piece) => sizeOf(piece) === 5));

// The layers of `#others`: where rivals and the partner can get to, and an empty one.
const RIVALS_NEAR = 0;
const RIVALS_IN_ONE = 1;
const RIVALS_IN_TWO = 2;
const RIVALS_IN_THREE = 3;
const PARTNER = 4;
const NOBODY = 5;

/** Describes one colour's chances to the evaluator's network. */
export class ColorFeatures {
  readonly #mobility: Mobility;
  readonly #list = new FeatureList(COLOR_FEATURES);
  readonly #others = newZone(NOBODY + 1);
  readonly #safe = newZone();
  readonly #secured = newZone();

  constructor(mobility: Mobility) {
    this.#mobility = mobility;
  }

  /** For a colour that can move, as of the mobility's last update. The next call overwrites it. */
  of(color: number): Float64Array {
    this.#list.restart();
    this.#addOthers(color);
    this.#addZones(color);
    this.#addSafeRoom(color);
    this.#addCorners(color);
    this.#addPatterns(color);
    addHand(this.#list, this.#mobility, color);
    return this.#list.values;
  }

  #addOthers(color: number): void {
    const { simulation, moves, nearCorners, inMoves, claims, influence } = this.#mobility;
    const { scoreboard } = simulation;
    const { owners, points, hands } = scoreboard;
    this.#others.fill(0);
    let rivalMoves = 0;
    let rivalSquares = 0;
    let rivalPentominoes = 0;
    let rivalSingles = 0;
    let rivalInfluence = 0;
    let rivalClaims = 0;
    let rivalsFirst = 0;
    let partnerMoves = 0;
    for (let other = 0; other < owners.length; other++) {
      if (other === color || !moves[other]) continue;
      if (owners[other] === owners[color]) {
        partnerMoves = moves[other];
        this.#mark(PARTNER, inMoves[1], other);
        continue;
      }
      rivalMoves += moves[other];
      rivalSquares -= points[other];
      rivalPentominoes += bitCount(hands[other] & PENTOMINOES);
      rivalSingles += hands[other] & 1;
      rivalInfluence += influence[other];
      rivalClaims += this.#sizeOf(other, claims[3], NOBODY);
      if (scoreboard.waitOf(other) < scoreboard.waitOf(color)) rivalsFirst++;
      this.#mark(RIVALS_NEAR, nearCorners, other);
      this.#mark(RIVALS_IN_ONE, inMoves[0], other);
      this.#mark(RIVALS_IN_TWO, inMoves[1], other);
      this.#mark(RIVALS_IN_THREE, inMoves[2], other);
    }
    const perRival = 1 / (owners.length - 1);
    this.#list.add(owners.length / 2 - 1);
    this.#list.add(scoreboard.waitOf(color) ? 0 : 1);
    this.#list.add((2 * rivalsFirst) / owners.length);
    this.#list.add(Math.sqrt(Math.sqrt(rivalMoves)) / 3);
    this.#list.add(Math.sqrt(Math.sqrt(partnerMoves)) / 3);
    this.#list.add(Math.sqrt(rivalSquares) / 8);
    this.#list.add((rivalPentominoes * perRival) / 6);
    this.#list.add(rivalSingles * perRival);
    this.#list.add(Math.sqrt(rivalInfluence * perRival) / 3);
    this.#list.add(rivalClaims * perRival);
    this.#list.add(scoreboard.rules.players > 2 ? 1 : 0);
    this.#list.add(Math.tanh(scoreboard.leadOf(owners[color] ?? 0, NO_GAINS) / 15));
  }

  #mark(layer: number, zone: Zone, other: number): void {
    for (let row = 0; row < this.#mobility.height; row++) {
      this.#others[layerOf(layer) + row] |= zone[layerOf(other) + row];
    }
  }

  #addZones(color: number): void {
    const { corners, nearCorners, inMoves, claims, influence } = this.#mobility;
    this.#addSizes(color, corners);
    this.#addSizes(color, nearCorners);
    for (const zone of inMoves) this.#addSizes(color, zone);
    for (const zone of claims) this.#list.add(this.#sizeOf(color, zone, NOBODY));
    for (const layer of [RIVALS_IN_ONE, RIVALS_IN_TWO, RIVALS_IN_THREE]) {
      this.#list.add(this.#sizeOf(color, claims[3], layer));
    }
    this.#list.add(this.#sizeOf(color, inMoves[2], RIVALS_IN_THREE));
    this.#addThickness(color, claims[3]);
    this.#list.add(this.#sizeOf(color, inMoves[1], PARTNER));
    this.#list.add(Math.sqrt(influence[color]) / 3);
  }

  /** The size of a zone, whole and without each of the rivals' zones. */
  #addSizes(color: number, zone: Zone): void {
    this.#list.add(this.#sizeOf(color, zone, NOBODY));
    this.#list.add(this.#sizeOf(color, zone, RIVALS_NEAR));
    this.#list.add(this.#sizeOf(color, zone, RIVALS_IN_ONE));
    this.#list.add(this.#sizeOf(color, zone, RIVALS_IN_TWO));
  }

  #sizeOf(color: number, zone: Zone, withoutLayer: number): number {
    const others = this.#others;
    let count = 0;
    for (let row = 0, { height } = this.#mobility; row < height; row++) {
      count += bitCount(zone[layerOf(color) + row] & ~others[layerOf(withoutLayer) + row]);
    }
    return Math.sqrt(count) / 5;
  }

  /** Large pieces need squares that lie side by side, and in blocks of four. */
  #addThickness(color: number, zone: Zone): void {
    let pairs = 0;
    let blocks = 0;
    for (let at = layerOf(color), end = at + this.#mobility.height; at < end; at++) {
      const upright = zone[at] & zone[at + 1];
      pairs += bitCount(upright) + bitCount(zone[at] & (zone[at] >> 1));
      blocks += bitCount(upright & (upright >> 1));
    }
    this.#list.add(Math.sqrt(pairs) / 6);
    this.#list.add(Math.sqrt(blocks) / 4);
  }

  /** What is left to the colour if it loses every square that a rival can cover now. */
  #addSafeRoom(color: number): void {
    const { corners, usable, height, spreader } = this.#mobility;
    const safe = this.#safe;
    const secured = this.#secured;
    for (let row = 0, at = layerOf(color); row < height; row++, at++) {
      safe[at] = usable[at] & ~this.#others[layerOf(RIVALS_IN_ONE) + row];
      secured[at] = corners[at] & safe[at];
    }
    spreader.walk(color, secured, secured, safe, 3);
    this.#list.add(this.#sizeOf(color, secured, NOBODY));
    this.#addThickness(color, secured);
    spreader.jump(color, secured, secured, safe, 3);
    this.#list.add(this.#sizeOf(color, secured, NOBODY));
    this.#list.add(this.#sizeOf(color, secured, RIVALS_IN_TWO));
    this.#addThickness(color, secured);
  }

  /** The shape of some room tells how much of it can be filled, and how easily it is shut off. */
  #addPatterns(color: number): void {
    const { claims, corners, inMoves, height } = this.#mobility;
    byShape().addTo(this.#list, color, height, claims[3]);
    byNumber().addTo(this.#list, color, height, this.#secured);
    byNumber().addTo(this.#list, color, height, inMoves[1]);
    byNumber().addTo(this.#list, color, height, corners, claims[3]);
  }

  /** Each corner is weighed by its moves. It is at risk if a rival can cover it. */
  #addCorners(color: number): void {
    const { corners, covers, height } = this.#mobility;
    let all = 0;
    let safe = 0;
    let safeAndWide = 0;
    let bestSafe = 0;
    let bestAtRisk = 0;
    let secondAtRisk = 0;
    let inDispute = 0;
    for (let row = 0, at = layerOf(color); row < height; row++, at++) {
      for (let left = corners[at]; left; left &= left - 1) {
        const square = 4 * cellAt(lowestBit(left), row);
        const weight = Math.sqrt(covers[square + color]);
        all += weight;
        if (this.#safe[at] & left & -left) {
          safe += weight;
          if (weight > 3) safeAndWide++;
          bestSafe = Math.max(bestSafe, weight);
        } else {
          const total =
            covers[square] + covers[square + 1] + covers[square + 2] + covers[square + 3];
          inDispute += weight * (1 - covers[square + color] / total);
          secondAtRisk = Math.max(secondAtRisk, Math.min(bestAtRisk, weight));
          bestAtRisk = Math.max(bestAtRisk, weight);
        }
      }
    }
    this.#list.add(Math.sqrt(all) / 5);
    this.#list.add(Math.sqrt(safe) / 5);
    this.#list.add(Math.sqrt(safeAndWide) / 2);
    this.#list.add(Math.sqrt(inDispute) / 3);
    this.#list.add(bestSafe / 6);
    this.#list.add(bestAtRisk / 6);
    this.#list.add(secondAtRisk / 6);
    this.#list.add(bestAtRisk / (all + 1));
  }
}
