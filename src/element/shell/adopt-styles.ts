import type { CSSResult } from 'lit';
import { areSame } from './memo.js';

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
