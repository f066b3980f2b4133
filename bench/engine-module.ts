/** The engine's public names, and the inner ones that engine.ts times. */
export { newPlacementList } from '../src/engine/board.js';
export { historyOf } from '../src/engine/game.js';
export * from '../src/engine/index.js';
export { handBits } from '../src/engine/position.js';
export { startsFor } from '../src/engine/rules.js';
