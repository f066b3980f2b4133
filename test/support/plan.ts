import { flipped, grasped, turned } from '../../src/element/surface/held.js';
import { cellOf, squareOf } from '../../src/engine/cells.js';
import { originOf, placementCovering, shapeAt } from '../../src/engine/move.js';
import { restingShape } from '../../src/engine/pieces.js';

/** The piece for a move, the turns and flips that orient it, and the square to hold it over. */
export function planFor(move) {
  const placement = placementCovering(String(move).split(',').map(cellOf));
  const shape = shapeAt(placement);
  const tries = [{ held: grasped(restingShape(shape.piece)), steps: [] }];
  for (const { held, steps } of tries) {
    if (held.shape === shape)
      return { piece: shape.piece, steps, square: squareOf(originOf(placement) + held.grip) };
    tries.push(
      { held: turned(held), steps: [...steps, 'turn'] },
      { held: flipped(held), steps: [...steps, 'flip'] },
    );
  }
}
