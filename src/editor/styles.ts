import { css, unsafeCSS } from 'lit';
import { PAINTS } from '../draw/shapes.js';
import { controlStyles } from '../element/ui/controls.js';
import { editorBoardStyles } from './board/styles.js';
import { gameStyles } from './game/styles.js';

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
    --bb-tint: color-mix(in srgb, CanvasText 6%, Canvas);
    --bb-line: color-mix(in srgb, CanvasText 20%, Canvas);
    --quiet: color-mix(in srgb, CanvasText 72%, Canvas);
    --bb-accent: #1a5fd0;
    --chosen: color-mix(in srgb, #2f7df6 22%, Canvas);
    --bb-radius: 0.5em;
    --bb-board: var(--bb-tint);
    --bb-grid: var(--bb-line);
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
    border-inline-start: 4px solid var(--bb-accent);
    border-radius: 0.3em;
    background: var(--bb-tint);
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
    --bb-line: inherit;
  }
  dialog::backdrop {
    background: #0008;
  }
`;

/** What is added to the element's own buttons and fields, which have less room and fewer kinds. */
const controls = css`
  button {
    gap: 0.35em;
    min-width: 2.6em;
    min-height: 2.6em;
    padding: 0.2em 0.6em;
    background: var(--bb-tint);
    overflow-wrap: normal;
  }
  @media (hover: hover) {
    button:hover {
      border-color: var(--quiet);
    }
  }
  button[aria-pressed='true'],
  button[aria-current='true'] {
    border-color: var(--bb-accent);
    background: var(--chosen);
    box-shadow: inset 0 0 0 1px var(--bb-accent);
    font-weight: inherit;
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
    border: 1px solid color-mix(in srgb, CanvasText 45%, Canvas);
    background: Canvas;
  }
  textarea {
    border-radius: var(--bb-radius);
    color: inherit;
    font: inherit;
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
    border-top: 1px solid var(--bb-line);
  }
  summary {
    padding-block: 0.7em 0.3em;
    font-weight: 600;
    cursor: pointer;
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

export const EDITOR_STYLES = [
  unsafeCSS(`.root{${paints.join('')}}`),
  controlStyles,
  page,
  controls,
  editorBoardStyles,
  lists,
  gameStyles,
];
