import { html, nothing, type TemplateResult } from 'lit/html.js';
import { describeTrial } from '../../draw/describe.js';
import { type Figure, handsShown } from '../../draw/figure.js';
import type { Host } from '../host.js';
import { pictureView } from './board.js';
import { handView, swatchView } from './shapes.js';

/** What stands under a diagram: the hands that it shows, and its caption. */
export function captionView({ settings: { caption } }: Host, figure: Figure): TemplateResult {
  const { position } = figure.game;
  return html`${handsShown(figure).map((color) => html`<div class="hands">${swatchView(color)}${handView(color, position.hand(color), 44)}</div>`)}
  ${caption ? html`<p class="caption" part="caption" dir="auto">${caption}</p>` : nothing}`;
}

export function figureView(host: Host, figure: Figure): TemplateResult {
  const { trial } = figure;
  return html`<div
    class="frame figure"
    part="frame"
    role="figure"
    aria-label=${host.settings.caption || nothing}
  >
    ${pictureView(host, figure)}
    ${trial && html`<p class="notice ${trial.refusal ? 'bad' : 'good'}" part="status">${describeTrial(host.words, trial)}</p>`}
    ${captionView(host, figure)}
  </div>`;
}
