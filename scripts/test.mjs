/** Runs the tests that need no DOM, but for the folders that need more than this checkout. */
import { readdirSync } from 'node:fs';
import { run } from './run.mjs';

const files = readdirSync('test', { recursive: true })
  .filter(
    (path) => path.endsWith('.test.ts') && !/^(reference|package|sites|live|orca)\b/.test(path),
  )
  .map((path) => `test/${path}`);

run(`tsx --test ${files.join(' ')}`);
