import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { outline } from '../../draw/pieces.js';
import { type Piece, PIECES, restingShape } from '../../engine/pieces.js';
import { drawingView } from './drawing.js';

const NAME = new RegExp(`\\b(${PIECES.join('|')})\\b`);

/** The side of one square of a sketch. The tallest piece then fits a line. */
const SQUARE_EM = 0.34;

/**
 * A paragraph with a sketch after each piece's name, because a newcomer does not know F5 from Z5.
 * One with sketches is made anew for each text, in case a page translator has rearranged it.
 */
export function proseView(classes: string, text: string, lang?: string): unknown {
  const [dir, language] = lang === undefined ? [nothing, nothing] : ['auto', lang];
  return NAME.test(text)
    ? keyed(text, html`<p class=${classes} dir=${dir} lang=${language}>${sketchedView(text)}</p>`)
    : html`<p class=${classes} dir=${dir} lang=${language} .textContent=${text}></p>`;
}

const sketchedView = (text: string): unknown[] =>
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
