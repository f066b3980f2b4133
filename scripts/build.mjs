/** Writes dist/ and custom-elements.json. Types are checked by `npm run lint`, not here. */
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { manifest } from './manifest.mjs';
import { run } from './run.mjs';

rmSync('dist', { recursive: true, force: true });
run('tsc --noCheck --declaration');
run('rollup --config');
// Two of the package's 22 fonts are used, so users are spared the rest.
for (const file of ['ttf/DejaVuSans.ttf', 'ttf/DejaVuSans-Bold.ttf', 'LICENSE'])
  cpSync(`node_modules/dejavu-fonts-ttf/${file}`, `dist/lib/publish/fonts/${file}`);
cpSync('demo/starter-pack.txt', 'dist/starter-pack.txt');
writeFileSync('custom-elements.json', `${JSON.stringify(manifest(), null, 2)}\n`);
