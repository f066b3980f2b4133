export { SgfError } from './file.js';
export { type GameRecord, parseCollection, parseSgf } from './record.js';
export type { SgfNode } from './tree.js';
export { type SgfOptions, toSgf } from './write.js';
