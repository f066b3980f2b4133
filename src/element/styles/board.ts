import { css } from './css.js';

export const board = css`
  svg {
    display: block;
    pointer-events: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  text {
    font-size: 16px;
    font-weight: 700;
    text-anchor: middle;
    /* Otherwise it is shaped again for every scale. */
    text-rendering: geometricPrecision;
  }
  .board {
    position: relative;
    aspect-ratio: var(--columns) / var(--rows);
    direction: ltr;
    -webkit-user-select: none;
    user-select: none;
  }
  .board svg,
  .tray svg,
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
  .moving {
    z-index: 1;
    overflow: visible;
    will-change: transform;
  }
  .grid,
  [role='row'] {
    display: flex;
  }
  .grid {
    flex-direction: column;
    outline-offset: 0;
    touch-action: manipulation;
  }
  .grid div {
    flex: 1;
  }
  .area:not(:has(:focus-visible)) [part='cursor'] {
    display: none;
  }
  .dropped {
    transform-box: fill-box;
    transform-origin: center;
    animation: drop 0.4s ease-out;
  }
  @keyframes drop {
    from {
      opacity: 0;
      transform: scale(1.7);
    }
  }
  .swatch {
    display: inline-block;
    flex: none;
    width: 1em;
    height: 1em;
    vertical-align: -0.14em;
  }
  .confetti,
  .confetti i {
    position: absolute;
    top: 50%;
    left: 50%;
    pointer-events: none;
  }
  .confetti i {
    width: 0.8em;
    height: 0.8em;
    border-radius: 20%;
    background: var(--own);
    opacity: 0;
    animation: burst 1.4s ease-out;
  }
  @keyframes burst {
    0%,
    70% {
      opacity: 1;
    }
    to {
      transform: translate(var(--far)) rotate(1turn);
    }
  }
`;
