import { css } from 'lit';

export const liveStyles = css`
  .figure .stage,
  .figure .side {
    min-height: 0;
    margin: 0;
  }
  .figure .fitted {
    position: static;
    container-type: normal;
  }
  .figure .header {
    display: none;
  }
  .frame.figure .header:has(.other-hand) {
    display: flex;
  }
  /* A height that a prerendered picture can reserve. */
  .figure .other-hand {
    height: 3em;
  }
  .figure .other-hand .hand {
    max-height: 100%;
  }
  .figure .status,
  .figure .side {
    order: 1;
  }
  /* The same on every screen, so that a prerendered picture can reserve them. */
  @media screen {
    .frame.figure .side {
      gap: 0.25em;
    }
    .frame.figure .tray {
      grid-auto-rows: minmax(2.15em, 1fr);
    }
    .frame.figure .controls button {
      min-height: 2.75em;
    }
    .frame.figure .segments button {
      min-height: 2.3em;
    }
    /* The board leaves room on the screen for the most that can stand around it. */
    .figure .fitted {
      --bb-tallest: max(100svh - 16em, 10em);
    }
    .figure .board {
      max-width: calc(var(--bb-tallest) * var(--bb-columns) / var(--bb-rows));
    }
  }

  /* A phone held sideways: the rest stands beside the board, as in the other modes. */
  @container (min-width: 30em) {
    @media screen and (max-height: 33em) {
      .root .frame.figure {
        display: grid;
        grid-template: auto auto 1fr / min(100svh, 100% - 18em) 1fr;
        grid-template-areas: 'stage header' 'stage status' 'stage side';
        max-width: none;
        column-gap: 0.75em;
      }
      .figure .fitted {
        --bb-tallest: calc(max(100svh, 18em) - 4px);
        height: var(--bb-tallest);
      }
      .figure > :is(.panel, .caption) {
        grid-column: 1 / -1;
      }
      .figure > .caption {
        justify-self: center;
        max-width: calc(max(30rem, 480px) - 4px);
      }
    }
  }
`;
