/** Fails if the built bundle is over its budget. */
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const BUDGET = 48_000;
const size = gzipSync(readFileSync('dist/blokus-board.js'), { level: 9 }).length;

console.log(`dist/blokus-board.js is ${size} bytes gzipped; the budget is ${BUDGET}.`);
if (size > BUDGET) process.exit(1);
