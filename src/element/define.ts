import { BlokusBoard } from './blokus-board.js';

// A page may load the script twice, and a server has no document to draw in.
if (typeof document !== 'undefined' && !customElements.get('blokus-board')) {
  customElements.define('blokus-board', BlokusBoard);
}

declare global {
  interface HTMLElementTagNameMap {
    'blokus-board': BlokusBoard;
  }
}
