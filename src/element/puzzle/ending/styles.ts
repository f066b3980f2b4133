import { css } from 'lit';

export const ENDING_STYLES = css`
  .ending {
    display: grid;
    gap: 0.25em;
    margin: auto;
    padding: 0.25em;
    font-size: 0.875em;
    text-align: center;
  }
  .outlook:empty {
    display: none;
  }
  .share-text {
    -webkit-user-select: all;
    user-select: all;
  }
  @container (min-width: 36em) {
    @media screen and (min-height: 33.01em) {
      .ending {
        margin-block: 0 0.5em;
      }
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
