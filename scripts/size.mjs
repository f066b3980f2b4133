/** Reports the size of the built bundle. */
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const size = gzipSync(readFileSync('dist/blokus-board.js'), { level: 9 }).length;
console.log(`dist/blokus-board.js is ${size} bytes gzipped.`);
