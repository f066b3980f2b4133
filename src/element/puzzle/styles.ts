import { css } from 'lit';
import { SURFACE_STYLES } from '../surface/styles.js';

const puzzleStyles = css`
  .share-text {
    margin: auto;
    padding: 0.5em;
    text-align: center;
    -webkit-user-select: all;
    user-select: all;
  }
  @container (min-width: 36em) {
    .share-text {
      margin-block: 0 0.5em;
    }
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
    opacity: 0;
    animation: burst 1.4s ease-out;
  }
  @keyframes burst {
    0%,
    70% {
      opacity: 1;
    }
    to {
      transform: translate(var(--bb-far)) rotate(1turn);
    }
  }
`;

export const PUZZLE_STYLES = [...SURFACE_STYLES, puzzleStyles];
