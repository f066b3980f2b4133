/** Makes the one-file bundle and the language files from the modules that `tsc` has written. */
import { readdirSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import { shrink } from './scripts/build/shrink.mjs';
import { privateNames } from './scripts/build/private-names.mjs';

const LIT_LICENCE = '/*! Includes Lit: Copyright 2017 Google LLC, BSD-3-Clause */';

const script = (input, file, options) => ({
  input,
  output: { file },
  plugins: [nodeResolve({ browser: true }), shrink(options)],
  onwarn(warning) {
    throw new Error(warning.message);
  },
});

const bundle = script('bundle', 'dist/blokus-board.js', {
  names: privateNames(['src/element/index.ts', 'src/element/saved/entries.ts']),
  preamble: LIT_LICENCE,
});

/**
 * Gzip looks back only 32 kB, so like code packs better together. These files and folders go first,
 * each after its own imports. Any order works: this one was found by trial, and saves about 800 bytes.
 */
const ORDER = [
  'computer/weights.js',
  'element/styles/panels.js',
  'element/styles/controls.js',
  'element/styles',
  'computer/forecast.js',
  'engine/parse-position.js',
  'engine/game.js',
  'puzzle/hint.js',
  'puzzle/generate.js',
  'computer/search.js',
  'sgf',
  'element/saved/entries.js',
  'element/lessons/parse.js',
  'element/views/download.js',
  'element/modes/clock.js',
  'element/lessons/built-in.js',
  'element/views/tray.js',
  'engine',
  'element/views',
  'element/strings.js',
  'element/attributes.js',
  'element/saved/store.js',
  'element/host.js',
  'element/modes/replay.js',
  'element/index.js',
];

const modulesIn = (path) =>
  path.endsWith('.js')
    ? path
    : readdirSync(`dist/lib/${path}`)
        .filter((file) => file.endsWith('.js'))
        .sort()
        .map((file) => `${path}/${file}`);

// The bundle's entry imports for effect alone, so that it leaves no global behind.
const entry = ORDER.flatMap(modulesIn)
  .map((path) => `import './dist/lib/${path}';`)
  .join('');
bundle.plugins.unshift({
  name: 'entry',
  resolveId: (id) => (id === 'bundle' ? id : null),
  load: (id) => (id === 'bundle' ? entry : null),
});

const locales = readdirSync('src/element/locales')
  .map((file) => file.replace(/\.ts$/, '.js'))
  .map((file) => script(`dist/lib/element/locales/${file}`, `dist/locales/${file}`));

export default [bundle, ...locales];
