/** The entry of dist/editor.js, which holds everything and exports nothing. */
import './index.js';
