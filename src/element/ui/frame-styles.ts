import { css } from 'lit';
import { boardStyles } from './board.js';
import { controlStyles } from './controls.js';

/** The board takes what room the rest leaves: under it in a column, beside it where there is width. */
const layoutStyles = css`
  .frame {
    position: relative;
    display: grid;
    grid-template: auto auto 1fr auto / 100%;
    grid-template-areas: 'header' 'status' 'stage' 'side';
    gap: 0.25em;
    padding: 2px;
    overflow: clip;
    /* The frame keeps its height as its parts move, so the browser must not scroll to follow one. */
    overflow-anchor: none;
  }
  .header {
    display: flex;
    flex-wrap: wrap;
    grid-area: header;
    gap: 0.3em 1em;
  }
  .status {
    grid-area: status;
  }
  .stage {
    grid-area: stage;
    min-height: min(60cqw, 35svh);
  }
  /* Placed by the frame, not by the stage, so that it is not laid out at each trial size. */
  .fitted {
    position: absolute;
    inset: 0;
    grid-area: stage;
    display: grid;
    place-items: center;
    container-type: size;
  }
  .fitted .board {
    width: min(100cqw, 100cqh * var(--bb-columns) / var(--bb-rows));
  }
  .side {
    display: flex;
    flex-direction: column;
    grid-area: side;
    gap: 0.25em;
    min-height: 9.8em;
  }
  .side > .controls:first-child {
    margin-top: auto;
  }
  /* The margins cancel the side's gap, so that an empty slot takes no room. */
  .side > slot {
    display: flex;
    flex-wrap: wrap;
    column-gap: 0.25em;
    margin-top: -0.25em;
  }
  .side ::slotted(*) {
    flex: auto;
    margin-top: 0.25em;
  }
  .notice {
    min-height: var(--bb-notice);
  }

  @container (min-width: 36em) {
    .sized {
      grid-template: auto auto 1fr / 1fr clamp(14.5em, 34%, 18em);
      grid-template-areas: 'header header' 'stage status' 'stage side';
      gap: 0.75em 1em;
    }
    .stage {
      min-height: 0;
    }
    .sized .fitted {
      align-items: start;
    }
    @media screen and (min-height: 33.01em) {
      .sized .notice {
        min-height: 5em;
        margin-top: 0.3em;
      }
      .sized .controls button {
        flex-basis: 21%;
      }
      .sized .side > .controls:has(> :nth-child(5):last-child) button {
        flex-basis: 0;
      }
      .side > .controls:first-child {
        margin-top: 0;
      }
    }
  }

  /* A phone held sideways: the board has the whole height. */
  @container (min-width: 30em) {
    @media screen and (max-height: 33em) {
      .stage {
        min-height: 0;
      }
      .sized {
        grid-template: auto auto 1fr / var(--bb-sideways-columns);
        grid-template-areas: 'stage header' 'stage status' 'stage side';
        gap: 0.15em 0.75em;
      }
      .sized .header {
        row-gap: 0.15em;
      }
      .side {
        gap: 0.2em;
        min-height: 0;
      }
    }
  }

  @media screen {
    .covered > :not(.sheet),
    .printed {
      display: none;
    }
  }
  @media print {
    .frame.sized {
      display: block;
      max-width: 26em;
      min-height: 0;
      margin: auto;
    }
    .stage,
    .side {
      min-height: 0;
      margin-top: 0.5em;
    }
    .printed {
      margin-top: 0.5em;
    }
    .fitted {
      position: static;
      container-type: normal;
    }
    .fitted .board {
      width: min(100%, 24em * var(--bb-columns) / var(--bb-rows));
    }
    .sized .notice,
    .side .sheet,
    .side > slot,
    .alert {
      display: none;
    }
  }
`;

const panelStyles = css`
  .headline,
  .bar,
  .alert {
    display: flex;
    align-items: center;
    gap: 0.35em;
  }
  .headline span {
    flex: none;
    margin-inline-start: auto;
    font-variant-numeric: tabular-nums;
  }
  .headline progress {
    width: 3em;
  }
  .sketched {
    white-space: nowrap;
  }
  .sketched svg {
    display: inline-block;
    width: var(--bb-sketch-width);
    margin: -0.5em 0 -0.4em 0.2em;
    vertical-align: middle;
  }
  .alert {
    justify-content: space-between;
    margin-bottom: 0.3em;
    font-size: 0.8em;
  }
  .alert button {
    flex: none;
    min-height: 2.2em;
  }

  .caption-line {
    flex-basis: 100%;
    font-size: 0.875em;
    font-weight: 700;
  }
  /* A phone held sideways has no room for it. */
  @media screen and (max-height: 22em) {
    .caption-line {
      display: none;
    }
  }
  .bar {
    flex: 1 1 16em;
    min-height: 2em;
  }
  .bar > :first-child {
    flex: 1 1 5em;
  }
  .bar small {
    display: block;
    font-size: 0.75em;
  }
  .bar :is(input, select) {
    height: 2em;
    padding: 0 0.25em;
  }
  .bar button {
    position: relative;
    flex: none;
    height: 2.3em;
    font-size: 0.875em;
  }
  .bar .icon + span {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .header .segments {
    flex: 1 1 16em;
  }

  .sheet {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: space-between;
    gap: 0.4em;
    max-height: 22em;
    padding: 0.5em;
    border-radius: var(--bb-radius);
    background: var(--bb-tint);
    font-size: 0.875em;
  }
  .sheet .controls button {
    flex-direction: row;
    padding: 0 0.4em;
    /* Or else a Japanese label shrinks to a character a line before its row will wrap. */
    word-break: keep-all;
  }
  .sheet .icon,
  .sheet p:empty {
    display: none;
  }
  .sheet .icon + span {
    font-size: 1em;
    white-space: normal;
  }
  .question {
    margin: auto;
    padding: 0.5em;
    text-align: center;
  }
`;

/** All that a mode with a frame, a board and buttons needs. */
export const FRAME_STYLES = [boardStyles, controlStyles, panelStyles, layoutStyles];
