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
  }
`;
