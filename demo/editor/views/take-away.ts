import { html, type TemplateResult } from 'lit/html.js';
import type { Attributes } from '../../../src/embed/link.js';
import { find } from '../../common/dom.js';
import { hasPicture } from '../picture.js';
import type { Loading } from '../preview.js';
import { ROUTES } from '../routes.js';
import type { TakeAway } from '../take-away.js';
import { buttonView, choicesView } from './controls.js';

function offerView(takeAway: TakeAway, board: Attributes, loaded: boolean): TemplateResult {
  const { label, code } = takeAway.route;
  if (code) {
    const text = loaded ? code(board) : '';
    return html`<textarea id="code" readonly rows="7" aria-label=${label} .value=${text}></textarea>
      <div class="buttons">${buttonView('Copy', () => takeAway.copy(find('#code')), loaded)}</div>`;
  }
  if (!hasPicture(board))
    return html`<p>This board shows many positions, so it has no one picture.</p>`;
  return html`<div class="buttons">
    ${buttonView('Download PNG', () => takeAway.download(board, 'png'), loaded)}
    ${buttonView('Download SVG', () => takeAway.download(board, 'svg'), loaded)}
  </div>`;
}

export function takeAwayView(takeAway: TakeAway, board: Attributes, loading: Loading) {
  if (loading.state === 'refused') {
    return html`<p class="fault">There is nothing to take away until the board loads.</p>`;
  }
  const { route, outcome } = takeAway;
  return html`${choicesView('Route', ROUTES, route, (chosen) => takeAway.choose(chosen))}
    <p class="help">${route.advice}</p>
    ${offerView(takeAway, board, loading.state === 'loaded')}
    <p id="outcome" role="status">${outcome}</p>`;
}
