export { type GameRecord, parseSgf } from './record.js';
export { SgfError, type SgfNode } from './node.js';
export { type SgfOptions, toSgf } from './write.js';
