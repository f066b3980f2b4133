import { css } from 'lit';
import { boardStyles } from '../ui/board-styles.js';

const figureStyles = css`
  .frame.figure {
    display: flex;
    flex-direction: column;
    gap: 0.35em;
    max-width: 30em;
    margin: auto;
    padding: 2px;
    overflow: clip;
  }
  .frame.figure .board {
    width: min(100%, var(--bb-columns) * var(--blokus-square, 2.25em));
    margin: 0 auto;
  }
  .figure > .notice {
    margin: 0 auto;
  }
  .withheld {
    visibility: hidden;
  }
  .panel {
    flex: none;
    order: 1;
    margin: 0 auto;
    direction: ltr;
  }
  .caption {
    order: 1;
    font-size: 0.875em;
    text-align: center;
  }
`;

export const DIAGRAM_STYLES = [boardStyles, figureStyles];
