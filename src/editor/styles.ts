import { css, unsafeCSS } from 'lit';
import { PAINTS } from '../draw/shapes.js';

const paints = Object.entries(PAINTS).map(([name, value]) => `--bb-${name}:${value};`);

/** Neutral colours are tints of the text, so they suit the page's light or dark scheme alike. */
const page = css`
  :host {
    display: block;
    background: Canvas;
    color: CanvasText;
  }
  :host([hidden]),
  [hidden] {
    display: none !important;
  }
  .root {
    min-height: inherit;
    --bb-ink: CanvasText;
    --tint: color-mix(in srgb, CanvasText 6%, Canvas);
    --line: color-mix(in srgb, CanvasText 20%, Canvas);
    --quiet: color-mix(in srgb, CanvasText 72%, Canvas);
    --accent: #1a5fd0;
    --chosen: color-mix(in srgb, #2f7df6 22%, Canvas);
    --bb-board: var(--tint);
    --bb-grid: var(--line);
    container-type: inline-size;
    max-width: 68em;
    margin: auto;
    padding: 0 0.5em 1.5em;
    font-size: 16px;
    line-height: 1.3;
    text-align: start;
    overflow-wrap: anywhere;
    outline: 0;
    -webkit-tap-highlight-color: transparent;
  }
  * {
    box-sizing: border-box;
    min-width: 0;
    scroll-margin-top: 3.5em;
  }
  p,
  h2,
  h3,
  ul,
  ol {
    margin: 0;
    padding: 0;
  }
  h2 {
    font-size: 1.3em;
  }
  h3 {
    font-size: 1em;
  }
  a {
    color: LinkText;
  }
  svg {
    display: block;
    pointer-events: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .stack,
  blokus-editor-board {
    display: flex;
    flex-direction: column;
    gap: 0.7em;
  }
  .close,
  blokus-editor-board {
    gap: 0.3em;
  }
  .row {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em;
  }
  .grow {
    flex: 1;
  }
  .columns {
    display: grid;
    gap: 0.7em 2em;
    align-items: start;
  }
  @container (min-width: 40em) {
    .columns {
      grid-template-columns: 6fr 5fr;
    }
  }
  .help,
  small {
    color: var(--quiet);
    font-size: 0.85em;
  }
  .note {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em;
    padding: 0.5em 0.6em;
    border-inline-start: 4px solid var(--accent);
    border-radius: 0.3em;
    background: var(--tint);
  }
  .note > p {
    flex: 1 1 11em;
  }
  .note.good {
    border-color: var(--bb-green);
  }
  .note.bad {
    border-color: var(--bb-red);
  }
  .status {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.4em;
    min-height: 2.6em;
    margin-bottom: -0.4em;
  }
  .status p {
    font-weight: 600;
    line-height: 1.1;
  }
  .status button {
    flex: none;
  }
  .status .good::before,
  small.good::before {
    content: '✓ ';
    color: var(--bb-green);
  }
  .status .bad::before,
  small.bad::before {
    content: '✕ ';
    color: var(--bb-red);
  }
  .note:has(label) {
    align-items: end;
  }
  .note:has(label) > p {
    flex-basis: 100%;
  }
  .top {
    position: sticky;
    z-index: 2;
    top: 0;
    display: flex;
    gap: 0.3em;
    padding-block: 0.3em;
    background: Canvas;
  }
  .top .choices {
    flex: 1;
  }
  @container (max-width: 22.5em) {
    .top > :first-child:not(:only-child) span {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  .name {
    display: none;
    flex: 1;
    align-self: center;
    padding-inline: 0.5em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  @container (min-width: 40em) {
    .name {
      display: block;
    }
  }
  .top > button {
    flex: none;
  }
  .conflicts p:has(+ button + button) {
    flex-basis: 100%;
  }
  .notices {
    position: sticky;
    z-index: 2;
    bottom: 0.5em;
    margin-top: 0.5em;
  }
  .notices .note {
    box-shadow: 0 2px 12px #0006;
  }
  dialog {
    width: min(26em, 92vw);
    border: 1px solid var(--line);
    border-radius: 0.7em;
  }
  dialog::backdrop {
    background: #0008;
  }
`;

const controls = css`
  button,
  input,
  select,
  textarea {
    border: 1px solid var(--line);
    border-radius: 0.5em;
    background: Canvas;
    color: inherit;
    font: inherit;
  }
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.35em;
    min-width: 2.6em;
    min-height: 2.6em;
    padding: 0.2em 0.6em;
    background: var(--tint);
    overflow-wrap: normal;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }
  @media (hover: hover) {
    button:hover {
      border-color: var(--quiet);
    }
  }
  button[aria-pressed='true'],
  button[aria-current] {
    border-color: var(--accent);
    background: var(--chosen);
    box-shadow: inset 0 0 0 1px var(--accent);
  }
  button.main {
    border-color: var(--accent);
    background: var(--accent);
    color: #fff;
  }
  button[aria-disabled] {
    opacity: 0.45;
    cursor: default;
  }
  @media (forced-colors: active) {
    button[aria-pressed='true'],
    button[aria-current] {
      border: 3px solid Highlight;
    }
  }
  :focus-visible:not(.root) {
    outline: 2px solid CanvasText;
    outline-offset: 1px;
  }
  .icon,
  .swatch {
    flex: none;
    width: 20px;
    height: 20px;
  }
  .icon {
    fill: none;
    stroke: currentColor;
    stroke-width: 2;
  }
  .choices {
    display: flex;
    flex-wrap: wrap;
    gap: 3px;
  }
  .choices button {
    flex: 1 1 0;
    min-width: fit-content;
    padding-inline: 0.3em;
  }
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.5em, 1fr));
    gap: 0.5em;
    align-items: end;
  }
  .fields:not(:has(*)) {
    display: none;
  }
  .whole {
    grid-column: 1 / -1;
  }
  label {
    display: grid;
    gap: 0.1em;
  }
  label:not(.switch) > span,
  legend {
    padding: 0;
    color: var(--quiet);
    font-size: 0.85em;
  }
  input,
  select,
  textarea {
    width: 100%;
    min-height: 2.6em;
    padding: 0.4em 0.5em;
    border-color: color-mix(in srgb, CanvasText 45%, Canvas);
  }
  textarea {
    resize: vertical;
  }
  .notation input,
  .notation textarea {
    font-family: ui-monospace, monospace;
  }
  .switch {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-height: 2.2em;
    line-height: 1.15;
  }
  .switch input {
    flex: none;
    width: 1.25em;
    min-height: 1.25em;
    margin: 0;
    accent-color: var(--accent);
  }
  fieldset {
    margin: 0;
    padding: 0;
    border: 0;
  }
  .stepper {
    display: flex;
    align-items: center;
    justify-content: space-between;
    text-align: center;
  }
  .stepper button {
    flex: none;
  }
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5em;
    font-size: 0.9em;
  }
  details {
    border-top: 1px solid var(--line);
  }
  summary {
    padding-block: 0.7em 0.3em;
    font-weight: 600;
    cursor: pointer;
  }
`;

const board = css`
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

const lists = css`
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19em), 1fr));
    gap: 0.4em;
    list-style: none;
  }
  .list {
    display: grid;
    gap: 0.3em;
    list-style: none;
  }
  .cards li,
  .list li {
    display: flex;
    align-items: center;
    gap: 3px;
  }
  li > button:not(.card) {
    flex: none;
  }
  .card {
    flex: 1;
    align-self: stretch;
    justify-content: start;
    gap: 0.7em;
    padding: 0.35em;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .card > span:last-child {
    display: grid;
  }
  .picture {
    flex: none;
    width: 3.6em;
    height: 3.6em;
    background: Canvas;
  }
  .list .picture {
    width: 2.6em;
    height: 2.6em;
  }
  .picture svg {
    width: 100%;
    height: 100%;
  }
  .home {
    padding-top: 0.8em;
  }
  /* Whoever has drafts has most often come back for one. */
  .drafts {
    order: -1;
  }
  .narrow {
    max-width: 40em;
    margin: 0.5em auto;
  }
`;

export const EDITOR_STYLES = [unsafeCSS(`.root{${paints.join('')}}`), page, controls, board, lists];
