import { css } from 'lit';

export const editorBoardStyles = css`
  .tools button,
  .hand-controls button {
    flex: 1 1 0;
    flex-direction: column;
    gap: 0;
    min-width: 0;
    min-height: 44px;
    padding: 2px 0;
    font-size: 0.75em;
  }
  .tools button {
    min-width: 3.3em;
  }
  blokus-editor-board > .stack > .help {
    display: flex;
    align-items: center;
    min-height: 2.6em;
  }
  /* The tools above it and the tray under it fit on the screen with it. */
  .board {
    position: relative;
    width: min(100%, max(100svh - 20em - var(--above, 0em), 15em) * var(--shape));
    margin-inline: auto;
    aspect-ratio: var(--shape);
    direction: ltr;
    -webkit-user-select: none;
    user-select: none;
  }
  .status ~ blokus-editor-board {
    --above: 2.4em;
  }
  .steps ~ * .status ~ blokus-editor-board {
    --above: 5.2em;
  }
  .board > svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .board text {
    font-size: 16px;
  }
  .grid {
    position: absolute;
    top: 0;
    right: 0;
    display: flex;
    flex-direction: column;
    cursor: pointer;
    touch-action: manipulation;
  }
  .grid div {
    display: flex;
    flex: 1;
  }
  .grid:not(:focus-visible) ~ .cursor {
    display: none;
  }
  .hand-controls {
    display: flex;
    gap: 3px;
  }
  .hand-controls .choices {
    flex: 3.4 1 0;
    flex-wrap: nowrap;
    margin-inline-end: 0.3em;
  }
  .tray {
    display: grid;
    grid-template-columns: repeat(11, 1fr);
    gap: 2px;
  }
  .tray button {
    min-width: 0;
    min-height: 0;
    height: 2.5em;
    padding: 1px;
    border-radius: 0.3em;
  }
  .tray button:not([aria-pressed='true']) {
    border-color: transparent;
    background: none;
  }
  .tray svg {
    width: 100%;
    height: 100%;
  }
  blokus-editor-hands .tray [aria-pressed='false'] svg {
    opacity: 0.5;
  }
  .tray :disabled {
    opacity: 0.12;
    cursor: default;
  }
  /* On a phone that is held sideways, the tools and the tray stand beside the board. */
  @media (max-height: 30em) and (min-width: 36em) {
    .columns {
      grid-template-columns: 100%;
    }
    blokus-editor-board > .stack:first-child {
      display: grid;
      grid-template: auto auto auto 1fr / min(100svh - 4em, 45%) 1fr;
      column-gap: 0.7em;
    }
    .board {
      grid-area: 1 / 1 / 5;
      width: min(100%, (100svh - 4em) * var(--shape));
    }
  }
`;
