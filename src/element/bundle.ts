/** The entry of dist/blokus-board.js, which holds everything and exports nothing. */
import './index.js';
