import { cpSync } from 'node:fs';
import { build } from 'esbuild';

for (const page of ['index.html', 'app.html']) cpSync(page, `dist/${page}`);
for (const script of ['blokus-board.js', 'live.js']) {
  cpSync(`node_modules/blokus-board/dist/${script}`, `dist/${script}`);
}
await build({ entryPoints: ['app.js'], outdir: 'dist', bundle: true, format: 'esm' });
