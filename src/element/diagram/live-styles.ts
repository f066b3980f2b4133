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
`;
