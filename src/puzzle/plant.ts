import type { Board } from '../engine/board.js';
import type { Cell } from '../engine/cells.js';
import { FULL_HAND, type Hand, handOf } from '../engine/pieces.js';
import { pick, type Random } from '../engine/random.js';
import { shapeIn, type Spot, spotsOn } from './spots.js';

/** Smaller pieces fit in so many gaps that they seldom have only one place. */
const LARGE = FULL_HAND ^ handOf(['I1', 'I2', 'I3', 'V3']);

/** The end of a chain has only its shape to keep it in place, so it should fit in few others. */
const AWKWARD = handOf(['O4', 'F5', 'I5', 'T5', 'U5', 'V5', 'W5', 'X5', 'Z5']);

const MAX_STEPS = 60;

/**
 * Lays pieces from a corner so that each meets only the one before. Such a chain can be played in
 * one order alone, which leaves little to luck. The result is empty if it runs out of room.
 */
export function plant(
  board: Board,
  color: number,
  corner: Cell,
  length: number,
  random: Random,
): Spot[] {
  const chain: Spot[] = [];
  let steps = 0;

  function extend(hand: Hand, legalBefore: Set<Spot>): boolean {
    if (chain.length === length) return true;
    const legal = spotsOn(board, color, hand, chain.length ? [] : [corner]);
    const wanted = length - chain.length > 2 ? hand : AWKWARD;
    const links = legal.filter((spot) => shapeIn(spot).bit & wanted && !legalBefore.has(spot));
    for (let tries = Math.min(2, links.length); tries-- && steps++ < MAX_STEPS;) {
      // Drawing the piece first keeps those with many orientations from turning up most.
      const bit = pick([...new Set(links.map((spot) => shapeIn(spot).bit))], random);
      const link = pick(
        links.filter((spot) => shapeIn(spot).bit === bit),
        random,
      );
      chain.push(link);
      board.toggle(color, link >> 2);
      if (extend(hand ^ bit, new Set(legal))) return true;
      board.toggle(color, chain.pop()! >> 2);
    }
    return false;
  }

  extend(LARGE, new Set());
  return chain;
}
