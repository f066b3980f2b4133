import { css } from 'lit';
import { FRAME_STYLES } from '../ui/frame-styles.js';

const reviewStyles = css`
  /* Room for a reason, so that the board keeps its size from move to move. */
  .frame.reviewing .status .notice {
    min-height: 3.75em;
  }
  .accuracy,
  .accuracy > span {
    display: flex;
    flex-direction: row;
    align-items: center;
    gap: 0.25em;
  }
  .accuracy {
    position: relative;
    flex: 1;
    gap: 0.8em;
    min-height: 24px;
    padding-block: 0;
    font-size: 0.8em;
  }
  .graph {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: space-between;
    min-height: 3.5em;
    max-height: 12em;
    /* Room for the dot of a mistake at either end. */
    margin-inline: 4px;
    border-radius: var(--bb-radius);
    background: var(--bb-tint);
    direction: ltr;
    cursor: pointer;
    touch-action: pan-y;
    -webkit-user-select: none;
    user-select: none;
  }
  .graph > svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .graph small {
    position: relative;
    padding: 0.1em 0.4em;
    font-size: 0.7em;
  }
  .graph svg * {
    vector-effect: non-scaling-stroke;
  }
  .graph polyline {
    fill: none;
    stroke-width: 1.5;
  }
  .graph .lead {
    opacity: 0.55;
  }
  .graph .even {
    stroke: var(--bb-line);
  }
  .graph circle,
  .graph .here {
    stroke: currentColor;
    stroke-width: 1.5;
  }

  .mistakes,
  .mistakes div {
    display: flex;
    gap: 0.2em;
  }
  .mistakes {
    align-items: center;
    min-height: 2.3em;
    font-size: 0.875em;
  }
  .mistakes div {
    flex: 0 1 auto;
    overflow-x: auto;
    scrollbar-width: none;
  }
  .mistakes div:only-child {
    flex: 1;
  }
  .mistakes button {
    flex: none;
    min-height: 2rem;
  }
  .mistakes div button {
    flex: 1 0 auto;
    gap: 0.15em;
    max-width: 5em;
    padding: 0 1px;
    font-size: 0.9em;
  }
  .mistakes progress {
    flex: 1 0 2em;
    width: 2em;
    accent-color: var(--bb-accent);
  }
  @container (min-width: 36em) {
    @media screen and (min-height: 33.01em) {
      .frame.reviewing .status .notice {
        min-height: 6.25em;
      }
      .mistakes div:only-child {
        flex-wrap: wrap;
      }
    }
  }
  @media print {
    .mistakes {
      display: none;
    }
    /* One with a tone explains the board. The others speak of the controls. */
    .reviewing .notice:is(.good, .bad, .news) {
      display: block;
    }
  }
`;

export const REVIEW_STYLES = [...FRAME_STYLES, reviewStyles];
