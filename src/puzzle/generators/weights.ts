import { ROW } from '../../engine/cells.js';
import { SHAPES } from '../../engine/pieces.js';
import { besides, originIn, shapeIn, type Spot } from '../spots.js';

/** No generated board is wider or taller. */
export const MAX_SIDE = 12;

/** A whole number for each cell of a generated board. */
export type CellWeights = Int32Array;

/** Each spot adds its weight to every cell that it covers. */
export function weightsOf(
  spots: readonly Spot[],
  weightOf: (spot: Spot) => number,
  weights: CellWeights = new Int32Array(MAX_SIDE * ROW),
): CellWeights {
  for (const spot of spots) {
    const origin = originIn(spot);
    const weight = weightOf(spot);
    const { cells } = shapeIn(spot);
    for (let index = 0; index < cells.length; index++) weights[origin + cells[index]] += weight;
  }
  return weights;
}

export function weightUnder(weights: CellWeights, spot: Spot): number {
  const origin = originIn(spot);
  const { cells } = shapeIn(spot);
  let sum = 0;
  for (let index = 0; index < cells.length; index++) sum += weights[origin + cells[index]];
  return sum;
}

/** Each set of spots shares out 1,000 for each square, so a small set's spots weigh most. */
export function weightsOfSets(sets: readonly (readonly Spot[])[]): CellWeights {
  const weights = new Int32Array(MAX_SIDE * ROW);
  for (const spots of sets) weightsOf(spots, () => 1000 / spots.length, weights);
  return weights;
}

/**
 * How much each spot matters. One that clashes with none of the solution's other pieces may make a
 * second solution. One that clashes with several is harmless, and keeps the board open.
 */
export function threatsTo(
  solution: readonly Spot[],
  spots: readonly Spot[],
): (spot: Spot) => number {
  const agreements = new Uint8Array(SHAPES.length << 12);
  for (const piece of solution) for (const spot of besides(spots, piece)) agreements[spot]++;
  return (spot) => 1 << (2 * agreements[spot]);
}
