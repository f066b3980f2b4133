import { css, type CSSResult, unsafeCSS } from 'lit';
import { MEASURES, ON_PAPER, TEXT_RESET } from '../../draw/measures.js';
import { PAINTS } from '../../draw/shapes.js';
import { areSame } from './memo.js';

const properties = [
  ...Object.entries(PAINTS).map(([name, value]) => `--bb-${name}:var(--blokus-${name},${value})`),
  ...Object.entries(MEASURES).map(([name, value]) => `--bb-${name}:${value}`),
];

/** What a prerendered picture has too. */
const sharedStyles = unsafeCSS(
  `.sizer{${properties.join(';')}}.root{${TEXT_RESET}}@media print{.root{${ON_PAPER};break-inside:avoid}}`,
);

/**
 * Neutral colours are tints of the page's text colour, so they suit light and dark pages alike.
 * Private properties begin with `--bb-`, because a page's own are inherited into the element.
 */
const rootStyles = css`
  :host {
    display: block;
    min-width: 0;
    max-width: 100%;
  }
  :host([hidden]) {
    display: none;
  }
  :host(:fullscreen) {
    overflow: auto;
    background: Canvas;
    color: CanvasText;
  }
  /* A track that may shrink to nothing but asks for plenty sizes well in any kind of parent. */
  .sizer {
    display: grid;
    grid-template-columns: minmax(0, var(--bb-widest));
    font-size: var(--bb-font);
    justify-content: center;
  }
  :host(:fullscreen) .sizer {
    grid-template-columns: minmax(0, 100vh + 22em);
  }
  .root {
    --bb-ink: currentColor;
    --bb-line: color-mix(in srgb, currentColor 18%, transparent);
    --bb-board: var(--blokus-board, var(--bb-tint));
    --bb-grid: var(--blokus-grid, var(--bb-line));
    --bb-accent: var(--blokus-accent, #1a5fd0);
    --bb-radius: var(--blokus-radius, 0.5em);
    position: relative;
    container-type: inline-size;
    -webkit-tap-highlight-color: transparent;
  }
  * {
    box-sizing: border-box;
    min-width: 0;
  }
  p,
  ul {
    margin: 0;
    padding: 0;
  }
  :focus-visible {
    outline: 2px solid;
    outline-offset: -2px;
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    contain: strict;
    white-space: nowrap;
    clip-path: inset(50%);
  }

  /* The height follows from the width and the screen alone, so nothing that happens moves the page. */
  .sized {
    min-height: min(100cqw + var(--bb-frame-extra), max(100svh, var(--bb-narrow-least)));
  }
  @container (min-width: 36em) {
    .sized {
      min-height: min(var(--bb-wide-most), max(100svh, var(--bb-wide-least)));
    }
  }
  @container (min-width: 30em) {
    @media (max-height: 33em) {
      .sized {
        min-height: max(100svh, var(--bb-wide-least));
      }
    }
  }
  :host(:fullscreen) .sized {
    min-height: 100svh;
  }
  .waiting {
    display: grid;
    place-items: center;
  }
  .square {
    max-width: var(--bb-figure-width);
    margin: auto;
    aspect-ratio: 1;
  }
  .early-caption {
    display: flow-root;
    max-width: var(--bb-caption-width);
    margin: auto;
    font-size: var(--bb-small);
    text-align: center;
  }

  .error {
    padding: 0.75em;
    border-inline-start: 4px solid var(--bb-red);
    background: var(--bb-tint);
  }
  .warning {
    padding-block: 0.25em;
    font-size: 0.8em;
  }
  .error button {
    display: inline-block;
    min-height: 2.3em;
    font: inherit;
  }

  @media (prefers-reduced-motion: reduce) {
    * {
      animation: none !important;
    }
  }
`;

export const SHELL_STYLES = [sharedStyles, rootStyles];

/** A document can adopt only sheets of its own making, and Lit makes them for one document alone. */
const copies = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();

function sheetFor(style: CSSResult, page: Document): CSSStyleSheet | undefined {
  if (page === document) return style.styleSheet;
  if (!page.defaultView) return undefined;
  const made = copies.get(page) ?? new Map<CSSResult, CSSStyleSheet>();
  const sheet = made.get(style) ?? new page.defaultView.CSSStyleSheet();
  if (!made.has(style)) sheet.replaceSync(style.cssText);
  copies.set(page, made.set(style, sheet));
  return sheet;
}

/** Gives a root the styles of the mode that it shows, which may have loaded later than the class. */
export function adoptStyles(root: ShadowRoot, styles: readonly CSSResult[]): void {
  const sheets = [...new Set(styles)].flatMap((style) => sheetFor(style, root.ownerDocument) ?? []);
  if (!areSame(sheets, root.adoptedStyleSheets)) root.adoptedStyleSheets = sheets;
}
