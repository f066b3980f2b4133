import { newPlacementList } from '../engine/board.js';
import type { Game } from '../engine/game.js';
import { type Color, COLORS } from '../engine/colors.js';
import { isUsable } from '../engine/contacts.js';
import { originOf, type Placement } from '../engine/move.js';
import { neighborsOf } from '../engine/pieces.js';
import { handBits } from '../engine/position.js';
import { startsFor } from '../engine/rules.js';
import { bitCount } from './zones.js';

/**
 * A list that holds every placement that a colour can make in the rest of the game, and some more:
 * its legal moves, the moves on their corners, and so on. It may stop short once past `enough`.
 */
export function futurePlacements(game: Game, color: Color, enough = Infinity): Placement[] {
  const { position, rules } = game;
  const { board } = position;
  const own = COLORS.indexOf(color);
  const hand = handBits(position, color);

  const starts = new Set(startsFor(position, color, rules));
  const list = newPlacementList();
  let count = 0;
  for (let moves = bitCount(hand); moves > 0; moves--) {
    const before = count;
    count = board.placements(list, own, hand, [...starts], enough);
    if (count === before || count >= enough) break;
    for (const placement of list.subarray(0, count)) {
      for (const step of neighborsOf(placement >> 10).corners) {
        const corner = originOf(placement) + step;
        if (!starts.has(corner) && isUsable(position, color, corner)) starts.add(corner);
      }
    }
  }
  return [...list.subarray(0, count)];
}
