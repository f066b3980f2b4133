import { css } from 'lit';
import { FRAME_STYLES } from '../ui/frame-styles.js';
import { scoreboardStyles } from '../ui/players.js';

const replayStyles = css`
  .title,
  .games {
    width: 100%;
  }
  .games {
    min-height: 2em;
    font: inherit;
    text-overflow: ellipsis;
  }
  /* Chromium sends the wheel only to an element that has a box. */
  .wheeled {
    display: grid;
    justify-items: center;
    width: 100%;
  }
  .notes,
  .moves {
    position: relative;
    overflow: auto;
  }
  .notes {
    flex: 1 1 0;
    /* A row of variations, and two lines of comment. */
    min-height: 5.1em;
    font-size: 0.875em;
  }
  .comment {
    white-space: pre-line;
  }
  .more {
    float: inline-end;
    min-height: 2em;
    margin-inline-start: 0.4em;
  }
  /* A whole comment is the one thing that may make the frame taller. */
  .sheet:has(.whole) {
    max-height: none;
  }
  .moves,
  .variations {
    display: flex;
    gap: 0.2em;
  }
  .variations {
    flex-wrap: wrap;
    margin-bottom: 0.3em;
  }
  .variations select {
    flex: 1;
    min-height: 2em;
  }
  .moves {
    flex: none;
    font-size: 0.8em;
    scrollbar-width: thin;
  }
  .moves button,
  .variations button {
    position: relative;
    flex: none;
    min-height: 2.2em;
    white-space: nowrap;
  }
  [type='range'] {
    height: 1.5em;
  }
  @container (min-width: 36em) {
    @media screen and (min-height: 33.01em) {
      .moves {
        flex: 1.3 1 0;
        flex-wrap: wrap;
        align-content: start;
      }
    }
  }
  @media screen and (max-height: 37em) {
    .notes {
      min-height: 2.6em;
    }
  }
  @media print {
    .notes {
      flex: none;
      overflow: visible;
    }
    .moves,
    .variations,
    .more,
    [type='range'] {
      display: none;
    }
  }
`;

export const REPLAY_STYLES = [...FRAME_STYLES, scoreboardStyles, replayStyles];
