/** Specs get the element from here alone: `--bundle` swaps this import for the built file. */
import '../../src/element/index.js';

export const BlokusBoard = customElements.get('blokus-board');
