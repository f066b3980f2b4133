import { css } from 'lit';
import { SURFACE_STYLES } from '../surface/styles.js';

const puzzleStyles = css`
  @container (max-width: 48em) {
    .own-title:not(:only-child) {
      font-size: 0.8em;
      line-height: 1.1;
    }
  }
  .pack-text {
    flex-basis: 100%;
    font-size: 0.875em;
  }
  @media screen and (max-height: 22em) {
    .pack-text {
      font-size: 0.75em;
    }
  }
  .chooser select {
    flex: 1 1 5em;
    width: 0;
  }
`;

export const PUZZLE_STYLES = [...SURFACE_STYLES, puzzleStyles];
