/** Writes dist/ and custom-elements.json. Types are checked by `npm run lint`, not here. */
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { manifest } from './manifest.mjs';
import { run } from './run.mjs';

rmSync('dist', { recursive: true, force: true });
run('tsc --noCheck --declaration');
run('rollup --config');
cpSync('demo/starter-pack.txt', 'dist/starter-pack.txt');
writeFileSync('custom-elements.json', `${JSON.stringify(manifest(), null, 2)}\n`);
