/** Makes the one-file bundle and the language files from the modules that `tsc` has written. */
import { readdirSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { shrink } from './scripts/build/shrink.mjs';
import { privateNames } from './scripts/build/private-names.mjs';

const LIT_LICENCE = '/*! Includes Lit: Copyright 2017 Google LLC, BSD-3-Clause */';

/** A function that runs at once and exports nothing works as a module and as a classic script. */
const script = (input, file, options) => ({
  input,
  output: { file, format: 'iife' },
  plugins: [nodeResolve({ browser: true }), shrink(options)],
  onwarn(warning) {
    throw new Error(warning.message);
  },
});

const bundle = script('bundle', 'dist/blokus-board.js', {
  names: privateNames(['src/element/index.ts', 'src/element/saved/entries.ts']),
  preamble: LIT_LICENCE,
});

// The bundle's entry imports the element for its effect alone, so that it leaves no global behind.
bundle.plugins.unshift({
  name: 'entry',
  resolveId: (id) => (id === 'bundle' ? id : null),
  load: (id) => (id === 'bundle' ? `import './dist/lib/element/index.js';` : null),
});

const locales = readdirSync('src/element/locales')
  .map((file) => file.replace(/\.ts$/, '.js'))
  .map((file) => script(`dist/lib/element/locales/${file}`, `dist/locales/${file}`));

export default [bundle, ...locales];
