import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { type Variation, variationsAt } from '../../sgf/line.js';
import { VERDICTS } from '../../sgf/markup.js';
import type { ReplayMode } from './mode.js';
import { labelView, nameOfOther } from './moves.js';

/** More would bury the comment, and hundreds are slow to draw. */
const MOST_BUTTONS = 12;

/** The moves that the record gives at this point, if there are several. */
export function variationsView(mode: ReplayMode): unknown {
  const { words, line, last } = mode;
  // Where the line breaks off, another variation may go on.
  const isBroken = mode.index === last && line.error && variationsAt(line, last + 1).length;
  const index = isBroken ? last + 1 : mode.index;
  return guard([line, index, words], () => {
    const variations = variationsAt(line, index);
    if (!variations.length) return nothing;
    const count = line.stops[index - 1].branch.children.length;
    const shown = variations.length;
    const buttonView = ({ path, isCurrent, stop }: Variation) =>
      html`<button part="button" aria-pressed=${isCurrent} @click=${() => mode.vary(path, index)}>
        ${labelView(words, stop, false)}
      </button>`;
    return html`<div class="variations" role="group" aria-label=${words('hasVariations')}>
      ${shown > MOST_BUTTONS ? listView(mode, variations, index) : variations.map(buttonView)}
      ${count > shown ? html`<p .textContent=${words('moreVariations', { shown, count })}></p>` : nothing}
    </div>`;
  });
}

function listView(mode: ReplayMode, variations: Variation[], index: number): TemplateResult {
  const { words } = mode;
  const optionView = ({ stop, isCurrent }: Variation) => {
    const sign = stop?.verdict ? VERDICTS[stop.verdict].sign : '';
    const text = stop?.move ? `${stop.move.piece} ${stop.move}${sign}` : nameOfOther(words, stop);
    return html`<option .selected=${isCurrent} .textContent=${text}></option>`;
  };
  const vary = ({ target }: Event) =>
    mode.vary(variations[(target as HTMLSelectElement).selectedIndex].path, index);
  return html`<select aria-label=${words('hasVariations')} @change=${vary}>
    ${variations.map(optionView)}
  </select>`;
}
