import { drawHand } from '../../draw/pieces.js';
import type { Color } from '../../engine/colors.js';
import type { Piece } from '../../engine/pieces.js';
import { drawingView } from './shapes.js';

/** A hand in small. Its box is at least `height` tall, so that it need not shrink as pieces go. */
export function handView(
  color: Color,
  pieces: readonly Piece[],
  width: number,
  height = 1,
): unknown {
  const hand = drawHand(color, pieces, width);
  const box = [0, 0, width, Math.max(height, hand.height)] as const;
  return drawingView(box, [hand.shape], 'hand');
}
