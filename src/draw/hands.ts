import { restingShape } from '../engine/pieces.js';
import { column, flow, PANEL_WIDTH, panelOf, pieceBlock } from './blocks.js';
import { type Figure, handsShown } from './figure.js';
import type { Panel } from './shapes.js';

/** Hands of more pieces than this are set wider, and so drawn smaller. */
const FEW = 8;

/** The hands that a figure shows. The board's text alternative already lists them. */
export function drawHands(figure: Figure): Panel {
  const hands = handsShown(figure).map((color) =>
    figure.game.position.hand(color).map((piece) => pieceBlock(color, restingShape(piece))),
  );
  const width = PANEL_WIDTH * (hands.some((hand) => hand.length > FEW) ? 1.5 : 1);
  const rows = hands.filter((hand) => hand.length).map((hand) => flow(hand, 0.7, { width }));
  return panelOf(column(rows, 1.2));
}
