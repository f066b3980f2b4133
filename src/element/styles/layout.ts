import { css } from './css.js';

/**
 * The frame's height follows from its width alone, and the board takes what room is left. So
 * nothing that loads or happens in it moves the page, and a page can reserve its space.
 */
export const layout = css`
  .frame {
    position: relative;
    display: grid;
    grid-template: auto auto 1fr auto / 100%;
    grid-template-areas: 'header' 'status' 'stage' 'side';
    gap: 0.35em;
    min-height: calc(100cqw + 18em);
    padding: 2px;
    overflow: clip;
  }
  .header {
    display: flex;
    flex-wrap: wrap;
    grid-area: header;
    gap: 0.3em 1em;
  }
  .header > .scoreboard,
  .task {
    width: 100%;
  }
  .status {
    grid-area: status;
  }
  .stage {
    grid-area: stage;
    min-height: 60cqw;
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
    width: min(100cqw, 100cqh * var(--columns) / var(--rows));
  }
  .side {
    display: flex;
    flex-direction: column;
    grid-area: side;
    gap: 0.3em;
    min-height: 9.8em;
  }
  .full {
    --across: 7;
  }
  .some {
    --across: 5;
  }
  .few {
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    min-height: 3.4em;
  }
  .side > .controls:first-child {
    margin-top: auto;
  }

  @container (min-width: 36em) {
    .frame:not(.figure) {
      grid-template: auto auto 1fr / 1fr clamp(14.5em, 34%, 18em);
      grid-template-areas: 'header header' 'stage status' 'stage side';
      gap: 0.75em 1em;
      min-height: 38em;
    }
    .stage {
      min-height: 0;
    }
    .frame:not(.figure) .fitted {
      align-items: start;
    }
    .frame:not(.figure) .notice {
      min-height: 5em;
      margin-top: 0.3em;
    }
    .frame:not(.figure) .tray {
      --across: 4;
      flex: 0 1 auto;
      grid-auto-rows: 3em;
    }
    .frame:not(.figure) .tray:not(.full) {
      --across: 3;
      grid-auto-flow: row;
      grid-auto-rows: 4.5em;
    }
    .frame:not(.figure) .controls button {
      flex-basis: 21%;
    }
    .task {
      min-height: 2.5em;
      font-size: 1em;
    }
    .sheet {
      flex: none;
    }
    .result,
    .share-text,
    .side > .controls:first-child {
      margin-block: 0 0.5em;
    }
    .moves {
      flex: 1.3 1 0;
      flex-wrap: wrap;
      align-content: start;
    }
  }

  .figure {
    display: flex;
    flex-direction: column;
    max-width: 30em;
    min-height: 0;
    margin: auto;
  }
  .figure .board {
    width: min(100%, var(--columns) * var(--blokus-square, 2.25em));
    margin: 0 auto;
  }
  .figure .stage,
  .figure .side {
    min-height: 0;
  }
  .figure .fitted {
    position: static;
    container-type: normal;
  }
  .figure.waiting .stage {
    display: grid;
    aspect-ratio: 1;
  }
  .figure .header {
    display: none;
  }
  .figure .status,
  .figure .side,
  .figure > .hands,
  .caption {
    order: 1;
  }
  .figure > .notice {
    min-height: 0;
    margin: 0 auto;
  }

  @media print {
    .frame {
      break-inside: avoid;
    }
    .controls {
      visibility: hidden;
    }
  }
`;
