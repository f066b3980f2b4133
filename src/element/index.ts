import { BlokusBoard } from './blokus-board.js';

export { BlokusBoard };
export type { BlokusEventMap } from './events.js';
export type { Strings } from './strings.js';

// A page may load the script twice, and a server has no registry.
const registry = globalThis.customElements as CustomElementRegistry | undefined;
if (!registry?.get('blokus-board')) registry?.define('blokus-board', BlokusBoard);

declare global {
  interface HTMLElementTagNameMap {
    'blokus-board': BlokusBoard;
  }
}
