import type { Attributes } from '../../src/embed/link.js';

/** An element that the page is known to have. */
export function find<Found extends Element = HTMLElement>(selector: string): Found {
  const found = document.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** Leaves a board with these attributes and its id, and touches none that is right already. */
export function setAttributes(board: Element, attributes: Attributes): void {
  for (const name of board.getAttributeNames()) {
    if (name !== 'id' && !(name in attributes)) board.removeAttribute(name);
  }
  for (const [name, value] of Object.entries(attributes)) {
    if (board.getAttribute(name) !== value) board.setAttribute(name, value);
  }
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);
