import { html } from 'lit';
import { outline } from '../../draw/pieces.js';
import { type Piece, PIECES, restingShape } from '../../engine/pieces.js';
import { drawingView } from './shapes.js';

const NAME = new RegExp(`\\b(${PIECES.join('|')})\\b`);

/** The side of one square of a sketch. The tallest piece then fits a line. */
const SQUARE_EM = 0.34;

export const namesPiece = (text: string): boolean => NAME.test(text);

/** A text with a sketch after each piece's name, because a newcomer does not know F5 from Z5. */
export const sketchedView = (text: string): unknown[] =>
  text
    .split(NAME)
    .map((part, index) =>
      index % 2 ? sketchView(part as Piece) : html`<span .textContent=${part}></span>`,
    );

function sketchView(piece: Piece): unknown {
  const { cells, width, height } = restingShape(piece);
  const path = cells.map((cell) => outline([cell], 0.08)).join('');
  const drawing = drawingView([0, -height, width, height], [{ path, fill: 'ink' }]);
  const style = `--bb-sketch-width:${width * SQUARE_EM}em`;
  return html`<span class="sketched" .style=${style}
    ><span .textContent=${piece}></span>${drawing}</span
  >`;
}
