import assert from 'node:assert/strict';
import { it } from 'node:test';
import { build } from 'esbuild';

// The benchmarks take too long to run here, and a renamed module would break one unnoticed.
it('every benchmark finds all that it imports', async () => {
  const { warnings } = await build({
    entryPoints: ['bench/*.ts'],
    bundle: true,
    packages: 'external',
    platform: 'node',
    format: 'esm',
    outdir: 'unwritten',
    write: false,
    logLevel: 'silent',
  });
  assert.deepEqual(warnings, []);
});
