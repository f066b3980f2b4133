/** Specs get the element from here alone: `BUILD` swaps this import for a built file. */
import '../../src/element/index.js';

export const BlokusBoard = customElements.get('blokus-board');
