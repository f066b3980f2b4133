import { css } from 'lit';
import { SURFACE_STYLES } from '../surface/styles.js';
import { scoreboardStyles } from '../ui/players.js';

const resultStyles = css`
  table.result {
    margin-bottom: auto;
    border-collapse: collapse;
    font-size: 0.875em;
  }
  .result th,
  .result td {
    padding: 0.2em;
    border-bottom: 1px solid var(--bb-line);
    font-weight: inherit;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .result td:last-child {
    text-align: right;
    white-space: nowrap;
  }
  .winner {
    font-weight: 700;
  }
  @container (min-width: 36em) {
    table.result {
      margin-bottom: 0.5em;
    }
  }
`;

/** Until the reader begins, it stands beside the status, which is as tall without it. */
const opponentStyles = css`
  .status > .opponent {
    float: inline-end;
    flex-direction: column;
    gap: 0.1em;
    min-height: 2.75em;
    margin-inline-start: 0.3em;
    padding: 0 0.3em;
  }
  .status > .opponent span {
    font-size: 0.68em;
  }
  @media print {
    .status > .opponent {
      display: none;
    }
  }
`;

export const PLAY_STYLES = [...SURFACE_STYLES, scoreboardStyles, resultStyles, opponentStyles];
