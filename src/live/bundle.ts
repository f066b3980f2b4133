/** The entry of dist/live.js, which holds Yjs and Hocuspocus's provider, and exports nothing. */
import './index.js';
