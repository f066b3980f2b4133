import { FULL_HAND, handOf } from '../../engine/pieces.js';
import { pick, type Random } from '../../engine/random.js';
import { shapeIn, type Spot } from '../spots.js';

/** Smaller pieces fit in so many gaps that they seldom have only one place. */
export const LARGE = FULL_HAND ^ handOf(['I1', 'I2', 'I3', 'V3']);

/** The end of a chain has only its shape to keep it in place, so it should fit in few others. */
export const AWKWARD = handOf(['O4', 'F5', 'I5', 'T5', 'U5', 'V5', 'W5', 'X5', 'Z5']);

/** The spots of one piece, drawn evenly, so that those with many orientations are not favoured. */
export function ofOnePiece(spots: readonly Spot[], random: Random): Spot[] {
  const bit = pick([...new Set(spots.map((spot) => shapeIn(spot).bit))], random);
  return spots.filter((spot) => shapeIn(spot).bit === bit);
}
