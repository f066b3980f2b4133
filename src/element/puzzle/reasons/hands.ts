import { css, html, type TemplateResult } from 'lit';
import { about } from '../../../draw/describe.js';
import type { FigureWords } from '../../../draw/phrases.js';
import type { Color } from '../../../engine/colors.js';
import { colorsToPlace, type Position } from '../../../engine/position.js';
import { handView } from '../../ui/hand.js';

export const HANDS_STYLES = css`
  .in-hand {
    display: grid;
    flex: 1 1 0;
    grid-auto-rows: minmax(0, 1fr);
    gap: 0.25em;
    max-height: 9em;
    padding: 0.4em;
    border-radius: var(--bb-radius);
    background: var(--bb-tint);
    contain: size;
  }
  .in-hand svg {
    width: 100%;
    height: 100%;
  }
  @media print {
    .in-hand {
      display: block;
      max-height: none;
      background: none;
      contain: none;
    }
    .in-hand svg {
      height: auto;
    }
  }
`;

/** What is still to be placed, which the reasons speak of. */
export function handsView(words: FigureWords, position: Position): TemplateResult {
  const colors = colorsToPlace(position, position.listed);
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
