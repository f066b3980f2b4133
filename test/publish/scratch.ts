import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

/** Fills a folder that lasts as long as the test, and returns a function for paths in it. */
export function scratch(test, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'blokus-board-'));
  test.after(() => rmSync(folder, { recursive: true }));
  const path = (name = '') => join(folder, name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  return path;
}

export const CORNER = '....\n....\n.B..\nBB..';
export const RECORD = '(;GM[Blokus Duo]PB[Ann];B[e10];W[j5,j6];B[f9,g9])';
