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
    height: var(--bb-rival-hands);
    font-size: var(--bb-rival-text);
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
      gap: var(--bb-side-gap);
    }
    .frame.figure .tray {
      grid-auto-rows: minmax(var(--bb-tray-row), 1fr);
    }
    .frame.figure .controls button {
      min-height: var(--bb-button);
    }
    .frame.figure .segments button {
      min-height: var(--bb-segment);
    }
    /* The board leaves room on the screen for the most that can stand around it. */
    .figure .fitted {
      --bb-tallest: var(--bb-live-height);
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
        grid-template: auto auto 1fr / var(--bb-sideways-columns);
        grid-template-areas: 'stage header' 'stage status' 'stage side';
        max-width: none;
        column-gap: 0.75em;
      }
      .figure .fitted {
        --bb-tallest: var(--bb-sideways-height);
        height: var(--bb-tallest);
      }
      .figure > :is(.panel, .caption) {
        grid-column: 1 / -1;
      }
      .figure > .caption {
        justify-self: center;
        max-width: var(--bb-caption-width);
      }
    }
  }
`;
