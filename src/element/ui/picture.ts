import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { describeFigure } from '../../draw/alt-text.js';
import type { Figure } from '../../draw/figure.js';
import { FIGURE_PHRASES } from '../../draw/phrases.js';
import type { Host } from '../shell/host.js';
import { type BoardOptions, boardView } from './board.js';

/** A board that is only looked at. */
export function pictureView(
  host: Host,
  figure: Figure,
  options: BoardOptions & { focusable?: boolean } = {},
): TemplateResult {
  const words = host.wordsFor(FIGURE_PHRASES);
  const cover = html`<div
    class="grid"
    role="img"
    aria-label=${guard([figure, words], () => describeFigure(words, figure))}
    tabindex=${options.focusable ? 0 : nothing}
  ></div>`;
  return boardView(host, figure, cover, options);
}
