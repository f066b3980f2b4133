import { base } from './base.js';
import { board } from './board.js';
import { controls } from './controls.js';
import { layout } from './layout.js';
import { panels } from './panels.js';

let sheet: CSSStyleSheet | undefined;

/** One sheet for all boards. A constructed sheet also passes a strict content security policy. */
export function styleSheet(): CSSStyleSheet {
  if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(base + board + controls + panels + layout);
  return sheet;
}
