import { type Cell, cellsIn, columnOf, lowestBit, rowOf } from '../../engine/cells.js';
import { COLORS } from '../../engine/colors.js';
import type { Move } from '../../engine/move.js';
import { neighborsOf, PIECES, sizeOf } from '../../engine/pieces.js';
import type { Position } from '../../engine/position.js';
import { pick, type Random, seededRandom } from '../../engine/random.js';
import type { Rules } from '../../engine/rules.js';
import type { Work } from '../../engine/slices.js';
import { besides, colorOf, moveOf, originIn, shapeIn, type Spot, spotFor } from '../spots.js';
import { playable } from '../task.js';
import { Arrangement } from './arrangement.js';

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
