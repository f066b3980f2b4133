import { css } from './css.js';
import { PAINTS } from '../../draw/palette.js';

const paints = Object.entries(PAINTS).map(
  ([name, value]) => `--${name}:var(--blokus-${name},${value});`,
);

/** Neutral colours are tints of the page's text colour, so they suit light and dark pages alike. */
export const base = css`
  :host {
    display: block;
    min-width: 0;
    max-width: 100%;
  }
  :host([hidden]) {
    display: none;
  }
  .root {
    ${paints.join('')}
    --ink: currentColor;
    --tint: color-mix(in srgb, currentColor 6%, transparent);
    --line: color-mix(in srgb, currentColor 18%, transparent);
    --board: var(--blokus-board, var(--tint));
    --grid: var(--blokus-grid, var(--line));
    --accent: var(--blokus-accent, #1a5fd0);
    --radius: var(--blokus-radius, 0.5em);
    position: relative;
    container-type: inline-size;
    font-style: normal;
    font-weight: 400;
    line-height: 1.25;
    letter-spacing: normal;
    word-spacing: normal;
    text-align: start;
    text-indent: 0;
    text-shadow: none;
    text-transform: none;
    white-space: normal;
    overflow-wrap: break-word;
    print-color-adjust: exact;
    -webkit-tap-highlight-color: transparent;
  }
  /* A track that may shrink to nothing but asks for plenty sizes well in any kind of parent. */
  .sizer {
    display: grid;
    grid-template-columns: minmax(0, 52em);
    font-size: max(1rem, 16px);
    justify-content: center;
  }
  * {
    box-sizing: border-box;
    min-width: 0;
  }
  p,
  ul {
    margin: 0;
    padding: 0;
  }
  :focus-visible {
    outline: 2px solid;
    outline-offset: -2px;
  }
  .unseen,
  .bar button span {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
  .blue {
    --own: var(--blue);
  }
  .yellow {
    --own: var(--yellow);
  }
  .red {
    --own: var(--red);
  }
  .green {
    --own: var(--green);
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
    }
  }
`;
