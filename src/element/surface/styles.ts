import { css } from 'lit';
import { FRAME_STYLES } from '../ui/frame-styles.js';

const surfaceStyles = css`
  .grid {
    display: flex;
    flex-direction: column-reverse;
    contain: strict;
    touch-action: manipulation;
  }
  [role='row'] {
    display: flex;
    flex: 1;
    flex-direction: var(--bb-along, row);
  }
  [data-turns='1'] {
    flex-direction: row;
    --bb-along: column;
  }
  [data-turns='2'] {
    flex-direction: column;
    --bb-along: row-reverse;
  }
  [data-turns='3'] {
    flex-direction: row-reverse;
    --bb-along: column-reverse;
  }
  [role='gridcell'] {
    flex: 1;
  }
  .moving {
    z-index: 1;
    overflow: visible;
    will-change: transform;
  }
  /* A piece in the reader's hand is lifted off the tray and the board. */
  .moving,
  .held {
    filter: drop-shadow(0 0.1em 0.1em #0005);
  }
  .held {
    overflow: visible;
    scale: 1.1;
    animation: lift 0.15s ease-out;
  }
  @keyframes lift {
    from {
      scale: 0.8;
    }
  }
  /* Until it is confirmed, a piece is pale and its edge is broken. */
  .moving [part~='piece'] {
    fill-opacity: 0.62;
  }
  .moving [part='trial legal'] {
    stroke-dasharray: 0.3 0.2;
  }
  .grid:not(:focus-visible) + .moving [part='cursor'] {
    display: none;
  }

  .tray {
    position: relative;
    display: grid;
    flex: 1;
    grid-auto-rows: minmax(2.15em, 1fr);
    border-radius: var(--bb-radius);
    background: var(--bb-tint);
    direction: ltr;
  }
  .full {
    grid-template-columns: repeat(7, 1fr);
  }
  .some {
    grid-template-columns: repeat(5, 1fr);
  }
  .few {
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    min-height: var(--bb-short-tray);
  }
  .tray button {
    position: relative;
    contain: size layout;
    border: 2px solid transparent;
    opacity: 1;
  }
  .tray > button:not([aria-disabled]) {
    cursor: grab;
  }
  .tray button:is([aria-pressed='true'], [aria-current='true']) {
    border-color: currentColor;
  }
  /* Outside the border, which on a held piece has the same colour. */
  .tray button:focus-visible {
    outline: 2px dashed;
    outline-offset: 1px;
  }
  .tray svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .ways {
    position: absolute;
    inset: 0;
    container-type: size;
  }
  .ways div {
    display: grid;
    grid-template-columns: repeat(var(--bb-wide), 1fr);
    grid-auto-rows: 1fr;
    height: 100%;
  }
  @container (aspect-ratio > 4.5) {
    .ways div {
      grid-template-columns: repeat(var(--bb-low), 1fr);
    }
  }
  @container (aspect-ratio < 1.6) {
    .ways div {
      grid-template-columns: repeat(var(--bb-tall), 1fr);
    }
  }
  /* A start in the open has up to 40 ways. They scroll, since they would be too small to tap. */
  .ways div:has(:nth-child(25)) {
    grid: auto-flow 2.5em / repeat(auto-fill, minmax(2.5em, 1fr));
    overflow: hidden auto;
  }
  .ways .icon {
    position: static;
    width: 1.5em;
  }
  @media screen {
    .offering > :not(.ways) {
      visibility: hidden;
    }
  }
  .placed {
    visibility: hidden;
  }
  .dead svg {
    opacity: 0.28;
  }
  .result {
    outline-offset: 2px;
  }

  @container (min-width: 36em) {
    @media screen and (min-height: 33.01em) {
      .sized .tray {
        flex: 0 1 auto;
        grid-template-columns: repeat(3, 1fr);
        grid-auto-flow: row;
        grid-auto-rows: minmax(2.15em, 4.5em);
      }
      .sized .full {
        grid-template-columns: repeat(4, 1fr);
        grid-auto-rows: min(3em, 7svh);
      }
    }
  }
  @container (min-width: 30em) {
    @media screen and (max-height: 33em) {
      .sized .tray {
        grid-auto-rows: minmax(1.5em, 1fr);
        min-height: 2.4em;
      }
    }
  }
  @media screen and (max-height: 37em) {
    .tray {
      grid-auto-rows: minmax(1.9em, 1fr);
    }
  }
  @media (pointer: coarse), (max-height: 33em) {
    .keys {
      display: none;
    }
  }
  @media (forced-colors: active) {
    .tray button:not([aria-pressed='true'], [aria-current='true']) {
      border-color: Canvas;
    }
  }
  @media print {
    .tray {
      background: none;
    }
    /* The drawing keeps the rows that it had on the screen, and is scaled to fit. */
    .sized .tray {
      min-height: 9em;
    }
    .sized .full {
      min-height: 16em;
    }
    .tray button[aria-pressed='true'] {
      border-color: transparent;
      background: none;
    }
    .tray [part~='piece'] {
      opacity: 1;
    }
    .moving,
    .ways {
      display: none;
    }
  }
`;

export const SURFACE_STYLES = [...FRAME_STYLES, surfaceStyles];
