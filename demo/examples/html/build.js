// There is nothing to compile: a page needs only the one file beside it.
import { cpSync } from 'node:fs';

cpSync('index.html', 'dist/index.html');
cpSync('node_modules/blokus-board/dist/blokus-board.js', 'dist/blokus-board.js');
