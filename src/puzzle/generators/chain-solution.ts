import type { Board } from '../../engine/board.js';
import type { Cell } from '../../engine/cells.js';
import type { Hand } from '../../engine/pieces.js';
import { pick, type Random } from '../../engine/random.js';
import { shapeIn, type Spot, spotsOn } from '../spots.js';
import { AWKWARD, LARGE, ofOnePiece } from './layout.js';

const MAX_STEPS = 60;

/**
 * Lays pieces from a corner so that each meets only the one before. Such a chain can be played in
 * one order alone, which leaves little to luck. The result is empty if it runs out of room.
 */
export function chainFrom(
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
      const link = pick(ofOnePiece(links, random), random);
      chain.push(link);
      board.toggle(color, link >> 2);
      if (extend(hand ^ shapeIn(link).bit, new Set(legal))) return true;
      board.toggle(color, link >> 2);
      chain.pop();
    }
    return false;
  }

  extend(LARGE, new Set());
  return chain;
}
