export { type GameRecord, parseCollection, parseSgf } from './record.js';
export { SgfError, type SgfNode } from './tree.js';
export { type SgfOptions, toSgf } from './write.js';
