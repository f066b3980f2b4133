import { css } from 'lit';
import { SURFACE_STYLES } from '../surface/styles.js';

const puzzleStyles = css`
  @container (max-width: 48em) {
    .own-title:not(:only-child) {
      font-size: 0.8em;
      line-height: 1.1;
    }
  }
`;

export const PUZZLE_STYLES = [...SURFACE_STYLES, puzzleStyles];
