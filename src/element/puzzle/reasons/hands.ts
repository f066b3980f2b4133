import { html, type TemplateResult } from 'lit';
import { about } from '../../../draw/describe.js';
import type { FigureWords } from '../../../draw/phrases.js';
import type { Color } from '../../../engine/colors.js';
import { handBits, type Position } from '../../../engine/position.js';
import { handView } from '../../ui/hand.js';

/** What is still to be placed, which the reasons speak of. */
export function handsView(words: FigureWords, position: Position): TemplateResult {
  const colors = position.listed.filter((color) => handBits(position, color));
  const described = (color: Color) =>
    about(words, 'hands', color, { pieces: position.hand(color).join(' ') });
  return html`<div
    class="in-hand"
    role="img"
    aria-label=${colors.map(described).join(' ') || words('nothing')}
  >
    ${colors.map((color) => handView(color, position.hand(color), 36))}
  </div>`;
}
