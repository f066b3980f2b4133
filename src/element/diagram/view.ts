import { html, nothing, type TemplateResult } from 'lit';
import { describeTrial } from '../../draw/describe.js';
import { type Figure, handsShown } from '../../draw/figure.js';
import { FIGURE_PHRASES } from '../../draw/phrases.js';
import type { Color } from '../../engine/colors.js';
import type { Host } from '../shell/host.js';
import { pictureView } from '../ui/board.js';
import { handView } from '../ui/hand.js';
import { swatchView } from '../ui/shapes.js';

/** What stands under a diagram: the hands that it shows, and its caption. */
export function captionView(host: Host, figure: Figure): TemplateResult {
  const { caption } = host.settings;
  const hand = (color: Color) =>
    html`<div class="hands">
      ${swatchView(color)}${handView(color, figure.game.position.hand(color), 44)}
    </div>`;
  const text = html`<p
    class="caption"
    part="caption"
    dir="auto"
    lang=${host.pageLanguage}
    .textContent=${caption}
  ></p>`;
  return html`${handsShown(figure).map(hand)}${caption ? text : nothing}`;
}

export function diagramView(host: Host, figure: Figure): TemplateResult {
  const { trial } = figure;
  const verdict =
    trial &&
    html`<p
      class="notice ${trial.refusal ? 'bad' : 'good'}"
      part="status"
      .textContent=${describeTrial(host.wordsFor(FIGURE_PHRASES), trial)}
    ></p>`;
  return html`<div
    class="frame figure"
    part="frame"
    role="figure"
    aria-label=${host.settings.caption || nothing}
  >
    ${pictureView(host, figure)}${verdict}${captionView(host, figure)}
  </div>`;
}
