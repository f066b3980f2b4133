import { type Board, layerOf } from '../engine/board.js';
import { type Cell, cellsIn, columnOf, lowestBit, rowOf } from '../engine/cells.js';
import { COLORS } from '../engine/colors.js';
import type { Move } from '../engine/move.js';
import { type Hand, neighborsOf, PIECES, sizeOf } from '../engine/pieces.js';
import { handBits, type Position } from '../engine/position.js';
import { pick, type Random, seededRandom } from '../engine/random.js';
import { type Rules, startsFor } from '../engine/rules.js';
import type { Work } from '../engine/slices.js';
import {
  besides,
  colorOf,
  moveOf,
  originIn,
  placementIn,
  shapeIn,
  type Spot,
  spotFor,
  spotsOn,
} from './spots.js';
import { playable } from './task.js';

/** Some of a puzzle's pieces on its board, in no order and not always connected. It is mutable. */
class Arrangement {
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

/** What it first costs to leave a piece of each size in hand. Small ones fit in later anyway. */
const COST_BY_SIZE = [0, 10, 20, 35, 55, 80];

/** After this many rounds, pieces still in hand cost more, so that awkward ones get placed. */
const ROUNDS_PER_RISE = 20;

/** A round's result is kept even if it is worse by up to this much. */
const TOLERANCE = 40;

/** What a round takes from the budget, in weighed placements. */
const ROUND_COST = 200;

const indexOf = (color: number, bit: number): number => color * PIECES.length + lowestBit(bit);

interface Rearrangement {
  /** Pieces that never move. They need not be connected yet. */
  readonly placed: readonly Move[];
  /** A solution without some of `placed`, or nothing. What still fits of it is the first try. */
  readonly similar: readonly Move[];
  readonly budget: number;
  readonly rules?: Rules;
}

/**
 * Looks for one solution of a puzzle that is too large to search in order. Each round lifts a few
 * neighbouring pieces and refills the board greedily. It can prove nothing.
 */
export function* rearranging(
  puzzle: Position,
  { placed, similar, budget, rules }: Rearrangement,
): Work<Move[] | undefined> {
  const random = seededRandom('rearrange');
  const cells = cellsIn(puzzle.width, puzzle.height);
  const fixed = new Set(placed.map(spotFor));
  const costs = COLORS.flatMap(() => PIECES.map((piece) => COST_BY_SIZE[sizeOf(piece)]));
  const costOf = (missing: number[]) => missing.reduce((sum, index) => sum + costs[index], 0);

  let current = Arrangement.of(puzzle, rules);
  const kept = [...fixed].reduce(besides, similar.map(spotFor));
  for (const spot of [...fixed, ...kept]) current.toggle(spot);
  let missing = missingFrom(current);

  for (let round = 1; round * ROUND_COST <= budget; round++) {
    const next = current.clone();
    // Several cells are drawn to favour an empty one, since lifting pieces there can make room.
    const drawn = Array.from({ length: 5 }, () => pick(cells, random));
    const center = drawn.find((cell) => next.isEmpty(cell)) ?? drawn[0];
    const movable = [...next.spots].filter((spot) => !fixed.has(spot));
    for (const spot of nearest(movable, center, 2 + random(5), random)) next.toggle(spot);
    yield* refilling(next, costs, random);
    for (const spot of next.unconnected()) if (!fixed.has(spot)) next.toggle(spot);

    const stillMissing = missingFrom(next);
    if (!stillMissing.length) return playable(puzzle, [...next.spots].map(moveOf), rules);
    if (costOf(stillMissing) <= costOf(missing) + random(TOLERANCE)) {
      [current, missing] = [next, stillMissing];
    }
    if (round % ROUNDS_PER_RISE === 0) for (const index of missing) costs[index]++;
  }
  return undefined;
}

/** The pieces that are in hand or not connected, as indexes into the costs. */
function missingFrom(arrangement: Arrangement): number[] {
  const missing = arrangement
    .unconnected()
    .map((spot) => indexOf(colorOf(spot), shapeIn(spot).bit));
  arrangement.hands.forEach((hand, color) => {
    for (let left = hand; left; left &= left - 1) missing.push(indexOf(color, left));
  });
  return missing;
}

function nearest(spots: readonly Spot[], center: Cell, count: number, random: Random): Spot[] {
  function distanceOf(spot: Spot): number {
    let least = Infinity;
    for (const offset of shapeIn(spot).cells) {
      const cell = originIn(spot) + offset;
      const [across, up] = [columnOf(cell) - columnOf(center), rowOf(cell) - rowOf(center)];
      least = Math.min(least, across * across + up * up);
    }
    return least;
  }
  return spots
    .map((spot) => ({ spot, distance: distanceOf(spot) + random(3) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, count)
    .map(({ spot }) => spot);
}

/** Puts down pieces while any fits: costly ones first, and where least is left empty beside them. */
function* refilling(
  arrangement: Arrangement,
  costs: readonly number[],
  random: Random,
): Work<void> {
  for (;;) {
    yield;
    let best: Spot | undefined;
    let most = -Infinity;
    for (let color = 0; color < COLORS.length; color++) {
      for (const spot of arrangement.spotsFor(color)) {
        const { id, bit } = shapeIn(spot);
        let worth = 3 * costs[indexOf(color, bit)] + random(40);
        for (const side of neighborsOf(id).sides) {
          if (arrangement.isEmpty(originIn(spot) + side)) worth -= 20;
        }
        if (worth > most) [best, most] = [spot, worth];
      }
    }
    if (best === undefined) return;
    arrangement.toggle(best);
  }
}
