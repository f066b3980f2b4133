import { css } from './css.js';

export const controls = css`
  button,
  input {
    margin: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: none;
    color: inherit;
    font: inherit;
    accent-color: var(--accent);
  }
  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.25em;
    padding: 0 0.5em;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }
  @media (hover: hover) {
    button:hover {
      background: var(--tint);
    }
  }
  button[aria-pressed='true'],
  button[aria-current='true'] {
    border-color: currentColor;
    background: var(--tint);
    font-weight: 700;
  }
  button[aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }
  button.main {
    border-color: transparent;
    background: var(--accent);
    color: #fff;
    font-weight: 700;
    outline-offset: -4px;
  }
  .icon {
    flex: none;
    width: 1.25em;
    height: 1.25em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
  .controls,
  .segments {
    display: flex;
    gap: 0.25em;
  }
  .controls {
    flex-wrap: wrap;
  }
  .controls button {
    flex: 1 1 0;
    flex-direction: column;
    gap: 0.1em;
    min-width: min-content;
    min-height: 2.75em;
    padding: 0 1px;
  }
  .controls .icon + span {
    font-size: 0.68em;
    white-space: nowrap;
  }
  .segments button {
    flex: 1;
    min-height: 2.3em;
    font-size: 0.875em;
  }

  .tray {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(var(--across), 1fr);
    grid-auto-rows: minmax(2.15em, 1fr);
    border-radius: var(--radius);
    background: var(--tint);
    direction: ltr;
  }
  .tray button {
    position: relative;
    border: 2px solid transparent;
    cursor: grab;
    touch-action: none;
  }
  .tray button[aria-pressed='true'] {
    border-color: currentColor;
  }
  .dead svg {
    opacity: 0.28;
  }
  @media (forced-colors: active) {
    .tray button:not([aria-pressed='true']) {
      border-color: Canvas;
    }
    button[aria-pressed='true'],
    button[aria-current='true'],
    li[aria-current] {
      outline: 3px solid Highlight;
      outline-offset: -3px;
    }
    button:focus-visible {
      outline: 3px dashed;
    }
  }
`;
