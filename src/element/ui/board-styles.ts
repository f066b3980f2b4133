import { css } from 'lit';

export const boardStyles = css`
  svg {
    display: block;
    pointer-events: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  text {
    font-size: 16px;
    /* Otherwise it is shaped again for every scale. */
    text-rendering: geometricPrecision;
  }
  .board {
    position: relative;
    aspect-ratio: var(--bb-columns) / var(--bb-rows);
    direction: ltr;
    -webkit-user-select: none;
    user-select: none;
  }
  .board svg,
  .grid {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .area {
    position: absolute;
    top: 0;
    right: 0;
  }
  .grid {
    outline-offset: 0;
  }
  .dropped {
    will-change: transform;
    animation: settle 0.16s ease-out;
  }
  .again {
    animation-name: settle-again;
  }
  @keyframes settle {
    from {
      transform: scale(1.18);
    }
  }
  @keyframes settle-again {
    from {
      transform: scale(1.18);
    }
  }
  .swatch {
    display: inline-block;
    flex: none;
    width: 1em;
    height: 1em;
    vertical-align: -0.14em;
  }
  .notice {
    font-size: 0.875em;
  }
  p.good,
  p.bad,
  p.news {
    padding-inline-start: 0.5em;
    border-inline-start: 4px solid var(--bb-accent);
  }
  p.good {
    border-color: var(--bb-green);
  }
  p.bad {
    border-color: var(--bb-red);
  }
`;
