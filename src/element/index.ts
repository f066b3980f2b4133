import { BlokusBoard } from './blokus-board.js';

export { BlokusBoard };
export type { BlokusEventMap } from './events.js';
export type { Strings } from './strings.js';

// A page may load the script twice. On a server, Lit supplies a stand-in registry.
if (!customElements.get('blokus-board')) customElements.define('blokus-board', BlokusBoard);

declare global {
  interface HTMLElementTagNameMap {
    'blokus-board': BlokusBoard;
  }
}
